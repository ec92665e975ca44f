package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apiguardian.api.API;

/** Reads a place as Android and HarmonyOS write it, in pixels: "[0,96][1080,240]". */
@API(status = INTERNAL)
public final class BoundsParser {
  private static final Pattern CORNERS =
      Pattern.compile("\\[(-?\\d{1,9}),(-?\\d{1,9})]\\[(-?\\d{1,9}),(-?\\d{1,9})]");

  private BoundsParser() {}

  /** The box, which has no area if the text is not in that form. */
  public static Box inPoints(String bounds, double pixelsPerPoint) {
    Matcher corners = CORNERS.matcher(bounds);
    if (!corners.matches()) {
      return new Box(0, 0, 0, 0);
    }
    double[] edges =
        IntStream.rangeClosed(1, 4)
            .mapToDouble(i -> Integer.parseInt(corners.group(i)) / pixelsPerPoint)
            .toArray();
    return new Box(
        edges[0], edges[1], Math.max(0, edges[2] - edges[0]), Math.max(0, edges[3] - edges[1]));
  }
}
