package dev.cukesight.run;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;

/** Reads a step so that its checks spell each secret as the thing that they look at does. */
@API(status = INTERNAL)
public final class SecretAwareParser {
  private record Reading(Sentence sentence, Optional<PreviousTarget> mention) {}

  private final ScenarioSecrets secrets;

  /** Looking ahead reads each step of a scenario many times. */
  private final Map<Reading, Instruction> parsed = new HashMap<>();

  public SecretAwareParser(ScenarioSecrets secrets) {
    this.secrets = secrets;
  }

  public Instruction parse(Sentence sentence, Optional<PreviousTarget> mention) {
    Instruction written = parseOnce(sentence, mention);
    if (!(written instanceof Instruction.Assertion
        || written instanceof Instruction.ActThenCheck)) {
      return written;
    }
    Sentence hidden =
        new Sentence(
            secrets.tokenise(sentence.text()),
            sentence.table().stream()
                .map(row -> row.stream().map(secrets::tokenise).toList())
                .toList(),
            secrets.tokenise(sentence.docString()),
            sentence.keyword());
    Instruction read = hidden.equals(sentence) ? written : parseOnce(hidden, mention);
    if (written instanceof Instruction.ActThenCheck both) {
      return read instanceof Instruction.ActThenCheck again
          ? new Instruction.ActThenCheck(both.action(), besideTheScreen(again.check()))
          : written;
    }
    return read instanceof Check check ? besideTheScreen(check) : read;
  }

  private Instruction parseOnce(Sentence sentence, Optional<PreviousTarget> mention) {
    return parsed.computeIfAbsent(
        new Reading(sentence, mention), key -> SentenceParser.parse(sentence, mention));
  }

  /** Responses and the names of files are compared as they came. */
  private Check besideTheScreen(Check check) {
    if (check instanceof Check.ResponseHas body) {
      return new Check.ResponseHas(revealed(body.text()), body.wanted());
    } else if (check instanceof Check.Downloaded download) {
      return new Check.Downloaded(revealed(download.file()));
    } else if (check instanceof Check.Throughout watched) {
      return new Check.Throughout(watched.time(), besideTheScreen(watched.check()));
    } else if (check instanceof Check.Within timed) {
      return new Check.Within(timed.time(), besideTheScreen(timed.check()));
    } else if (check instanceof Check.AllOf all) {
      return new Check.AllOf(all.checks().stream().map(this::besideTheScreen).toList());
    }
    return check;
  }

  /** Looking ahead must not fail on a secret that has no value; its own step does. */
  private String revealed(String text) {
    return secrets.hasUnknownReference(text) ? text : secrets.resolve(text);
  }
}
