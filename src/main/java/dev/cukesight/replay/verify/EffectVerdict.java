package dev.cukesight.replay.verify;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;

/**
 * How what a step did on the target compares with what it did in the recording.
 *
 * @param missing texts that only the recording showed
 * @param extra texts that only the target shows
 */
@API(status = INTERNAL)
public record EffectVerdict(Kind kind, String reason, List<String> missing, List<String> extra) {
  static final EffectVerdict CONFIRMED =
      new EffectVerdict(Kind.CONFIRMED, "", List.of(), List.of());

  public enum Kind {
    CONFIRMED,
    /**
     * It brought other words. A model may show that it worked, and so may the next step's control
     * if it saves nothing.
     */
    UNPROVEN,
    /** A result is worded otherwise in part. A model may find it the same. */
    REWORDED,
    /**
     * Something that both platforms show elsewhere is on only one. A model may find that harmless.
     */
    DOUBTFUL,
    /** A number, an entered value, a state or an order differs. Nothing excuses it. */
    CONTRADICTED
  }

  static EffectVerdict contradicted(String reason) {
    return new EffectVerdict(Kind.CONTRADICTED, reason, List.of(), List.of());
  }

  boolean is(Kind... kinds) {
    return List.of(kinds).contains(kind);
  }
}
