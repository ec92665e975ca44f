package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.cukesight.screen.Box;
import java.util.List;
import org.apiguardian.api.API;

/**
 * What the report needs to lay a step out. It travels as a JSON attachment that is not searched for
 * secrets, so it holds no text from a screen, a model or a step's values.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "fact")
@JsonSubTypes({
  @JsonSubTypes.Type(value = ReportMetadata.OnDevice.class, name = "device"),
  @JsonSubTypes.Type(value = ReportMetadata.PlannedDevice.class, name = "planned"),
  @JsonSubTypes.Type(value = ReportMetadata.InBatch.class, name = "batch"),
  @JsonSubTypes.Type(value = ReportMetadata.Outlines.class, name = "outlines")
})
@API(status = INTERNAL)
public sealed interface ReportMetadata extends Attachment {
  String MEDIA_TYPE = "application/vnd.cukesight.v1+json";

  /** The scenario is on this device from here on. */
  record OnDevice(String name, boolean emulated) implements ReportMetadata {}

  /** A step of the scenario names this device, whether or not the scenario gets that far. */
  record PlannedDevice(String name, boolean emulated) implements ReportMetadata {}

  /**
   * The step was decided with its neighbours, on one screen state.
   *
   * @param place from 0
   */
  record InBatch(int place, int steps, int claims) implements ReportMetadata {}

  /** What to outline on the picture that comes next, in points. */
  record Outlines(double pixelsPerPoint, List<Box> boxes) implements ReportMetadata {}
}
