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
 * @param frame the frame that shows it best
 */
@API(status = INTERNAL)
public record MeasurementResult(Truth truth, String seen, Frame frame, List<Box> boxes) {
  MeasurementResult withSeen(String other) {
    return new MeasurementResult(truth, other, frame, boxes);
  }
}
