package dev.cukesight.replay;

import java.util.List;

/**
 * How what a step did on the target compares with what it did in the recording.
 *
 * @param missing texts that only the recording showed
 * @param extra texts that only the target shows
 */
record Finding(Kind kind, String reason, List<String> missing, List<String> extra) {
  static final Finding CONFIRMED = new Finding(Kind.CONFIRMED, "", List.of(), List.of());

  enum Kind {
    CONFIRMED,
    /**
     * It brought other words. The next step's control, a recorded check or a model may show that it
     * worked.
     */
    UNPROVEN,
    /**
     * A result is worded otherwise in part. A recorded check or a model may show that it is the
     * same.
     */
    REWORDED,
    /**
     * Something that both platforms show elsewhere is on only one. A model may find that harmless.
     */
    DOUBTFUL,
    /** A number, an entered value, a state or an order differs. Nothing excuses it. */
    CONTRADICTED
  }

  static Finding contradicted(String reason) {
    return new Finding(Kind.CONTRADICTED, reason, List.of(), List.of());
  }

  boolean is(Kind... kinds) {
    return List.of(kinds).contains(kind);
  }
}
