package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Mention;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Sentence;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;

/** Reads a step so that its checks spell each secret as the thing that they look at does. */
@API(status = INTERNAL)
public final class SecretChecks {
  private record Reading(Sentence sentence, Optional<Mention> mention) {}

  private final Secrets secrets;

  /** Looking ahead reads each step of a scenario many times. */
  private final Map<Reading, Instruction> parsed = new HashMap<>();

  public SecretChecks(Secrets secrets) {
    this.secrets = secrets;
  }

  public Instruction parse(Sentence sentence, Optional<Mention> mention) {
    Instruction written = parseOnce(sentence, mention);
    if (!(written instanceof Instruction.Question || written instanceof Instruction.ActThenCheck)) {
      return written;
    }
    Sentence hidden =
        new Sentence(
            secrets.hide(sentence.text()),
            sentence.table().stream().map(row -> row.stream().map(secrets::hide).toList()).toList(),
            secrets.hide(sentence.docString()),
            sentence.keyword());
    Instruction read = hidden.equals(sentence) ? written : parseOnce(hidden, mention);
    if (written instanceof Instruction.ActThenCheck both) {
      return read instanceof Instruction.ActThenCheck again
          ? new Instruction.ActThenCheck(both.action(), besideTheScreen(again.check()))
          : written;
    }
    return read instanceof Exact check ? besideTheScreen(check) : read;
  }

  private Instruction parseOnce(Sentence sentence, Optional<Mention> mention) {
    return parsed.computeIfAbsent(
        new Reading(sentence, mention), key -> Parser.parse(sentence, mention));
  }

  /** Responses and the names of files are compared as they came. */
  private Exact besideTheScreen(Exact check) {
    if (check instanceof Exact.ResponseHas body) {
      return new Exact.ResponseHas(revealed(body.text()), body.wanted());
    } else if (check instanceof Exact.Downloaded download) {
      return new Exact.Downloaded(revealed(download.file()));
    } else if (check instanceof Exact.Throughout watched) {
      return new Exact.Throughout(watched.time(), besideTheScreen(watched.check()));
    } else if (check instanceof Exact.Within timed) {
      return new Exact.Within(timed.time(), besideTheScreen(timed.check()));
    } else if (check instanceof Exact.AllOf all) {
      return new Exact.AllOf(all.checks().stream().map(this::besideTheScreen).toList());
    }
    return check;
  }

  /** Looking ahead must not fail on a secret that has no value; its own step does. */
  private String revealed(String text) {
    return secrets.namesAnUnusedOne(text) ? text : secrets.reveal(text);
  }
}
