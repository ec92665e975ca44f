package dev.cukesight.replay.verify;

import dev.cukesight.replay.format.TextLists;
import dev.cukesight.screen.Words;
import java.util.List;

/**
 * How an action's effect on the target compares with the recorded effect.
 *
 * @param missing texts that only the recording showed
 * @param extra texts that only the target shows
 */
record EffectVerdict(Kind kind, String reason, List<String> missing, List<String> extra) {
  static final EffectVerdict CONFIRMED =
      new EffectVerdict(Kind.CONFIRMED, "", List.of(), List.of());

  enum Kind {
    CONFIRMED,
    /** Other words appeared. A model may accept them, or the next control if nothing was saved. */
    UNPROVEN,
    /** A part of a result is worded otherwise. A model may accept that. */
    REWORDED,
    /** A text that both platforms have shown is now on only one. A model may accept that. */
    DOUBTFUL,
    /** A number, an entered value, a state or an order differs. Nothing excuses that. */
    CONTRADICTED
  }

  static EffectVerdict contradicted(String reason) {
    return new EffectVerdict(Kind.CONTRADICTED, reason, List.of(), List.of());
  }

  boolean isConfirmed() {
    return kind == Kind.CONFIRMED;
  }

  boolean isUnproven() {
    return kind == Kind.UNPROVEN;
  }

  boolean isAboutWording() {
    return kind == Kind.UNPROVEN || kind == Kind.REWORDED;
  }

  /** The reason, and what only the target shows, which is often the app's own explanation. */
  String describe() {
    return extra.isEmpty() || reason.contains(Words.quote(extra.get(0)))
        ? reason
        : reason + "\nOnly this screen shows " + TextLists.quote(extra) + ".";
  }
}
