package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** The title of the note that gives a verdict. Reports see only notes, so it can be read back. */
@API(status = INTERNAL)
public record VerdictNoteTitle(Outcome outcome, Decider decider, String model) {
  public enum Decider {
    NOBODY(""),
    CHECK(", by an exact check"),
    MEASUREMENT(", by measurement"),
    CACHE(", by the cache, from the model "),
    MODEL(", by the model ");

    private final String words;

    Decider(String words) {
      this.words = words;
    }
  }

  public VerdictNoteTitle(Outcome outcome, Decider decider) {
    this(outcome, decider, "");
  }

  public String title() {
    return start() + (model.isEmpty() ? "" : Words.quote(model));
  }

  /** Empty for the title of another kind of note. */
  public static Optional<VerdictNoteTitle> read(String title) {
    String start = StringUtils.substringBefore(title, '"');
    String model = StringUtils.strip(title.substring(start.length()), "\"");
    return Stream.of(Outcome.values())
        .flatMap(
            outcome ->
                Stream.of(Decider.values()).map(by -> new VerdictNoteTitle(outcome, by, model)))
        .filter(note -> note.start().equals(start))
        .findFirst();
  }

  private String start() {
    return StringUtils.capitalize(outcome.name().toLowerCase(Locale.ROOT)) + decider.words;
  }
}
