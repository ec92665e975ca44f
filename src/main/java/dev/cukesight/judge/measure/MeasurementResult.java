package dev.cukesight.judge.measure;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Truth;
import java.util.List;
import org.apiguardian.api.API;

/**
 * What measurement made of a claim.
 *
 * @param frame the frame that shows the result best
 */
@API(status = INTERNAL)
public record MeasurementResult(Truth truth, String seen, Frame frame, List<Box> boxes) {
  static MeasurementResult unknown(String seen, Frame frame) {
    return new MeasurementResult(Truth.UNKNOWN, seen, frame, List.of());
  }

  /** Lists the first few findings, and says how many there are besides. */
  static String firstOf(int total, List<String> first) {
    return String.join("; ", first)
        + (total > first.size() ? "; and %d more".formatted(total - first.size()) : "");
  }

  MeasurementResult withSeen(String other) {
    return new MeasurementResult(truth, other, frame, boxes);
  }
}
