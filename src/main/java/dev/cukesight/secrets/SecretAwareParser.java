package dev.cukesight.secrets;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import java.util.function.Function;
import org.apiguardian.api.API;

/**
 * Parses a step so that its checks spell each secret as the screen does: a tokenised screen has a
 * named secret's name in place of its value.
 */
@API(status = INTERNAL)
public record SecretAwareParser(ScenarioSecrets secrets, Function<Sentence, Instruction> parser) {
  public Instruction parse(Sentence sentence) {
    Instruction written = parser.apply(sentence);
    if (!written.checksSomething()) {
      return written;
    }
    Sentence tokenised =
        new Sentence(
            secrets.tokenise(sentence.text()),
            sentence.table().stream()
                .map(row -> row.stream().map(secrets::tokenise).toList())
                .toList(),
            secrets.tokenise(sentence.docString()),
            sentence.keyword());
    Instruction read = tokenised.equals(sentence) ? written : parser.apply(tokenised);
    if (written instanceof Instruction.ActThenCheck both) {
      return read instanceof Instruction.ActThenCheck again
          ? new Instruction.ActThenCheck(both.action(), withValuesOffScreen(again.check()))
          : written;
    }
    return read instanceof Check check ? withValuesOffScreen(check) : read;
  }

  /** Responses and the names of files have the values of secrets, and not their names. */
  private Check withValuesOffScreen(Check check) {
    if (check instanceof Check.ResponseHas body) {
      return new Check.ResponseHas(resolved(body.text()), body.wanted());
    } else if (check instanceof Check.Downloaded download) {
      return new Check.Downloaded(resolved(download.file()));
    } else if (check instanceof Check.Throughout watched) {
      return new Check.Throughout(watched.time(), withValuesOffScreen(watched.check()));
    } else if (check instanceof Check.Within timed) {
      return new Check.Within(timed.time(), withValuesOffScreen(timed.check()));
    } else if (check instanceof Check.AllOf all) {
      return new Check.AllOf(all.checks().stream().map(this::withValuesOffScreen).toList());
    }
    return check;
  }

  /** Looking ahead must not fail on a secret that has no value; its own step does. */
  private String resolved(String text) {
    return secrets.hasUnknownReference(text) ? text : secrets.resolve(text);
  }
}
