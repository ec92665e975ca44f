package dev.cukesight.vision;

import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import dev.cukesight.store.LruCache;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * How near an icon comes to each kind that has a sketch. It confirms or refutes a name that the
 * markup gives, for which less is needed than to tell a kind from pixels alone.
 */
@API(status = INTERNAL)
public final class IconSimilarity {
  private static final List<IconSketch> SKETCHES =
      Stream.concat(IconSketch.ALL.stream(), IconSketch.in("more-sketches.txt").stream()).toList();
  private static final Set<String> KINDS =
      Stream.concat(SKETCHES.stream().map(IconSketch::kind), RepeatedShapeClassifier.KINDS.stream())
          .collect(toSet());
  private static final LruCache<String, IconSimilarity> RECENT = new LruCache<>(512);
  private static final double NEAR = .3;
  private static final double FAR = .6;

  /** By kind, for the whole drawing and for what is inside its frame. */
  private final List<Map<String, Double>> distances;

  private IconSimilarity(int[][] rows) {
    distances =
        Stream.concat(
                CropForeground.withFrame(rows).stream(),
                CropForeground.withoutFrame(rows).filter(CropForeground::framed).stream())
            .map(CropForeground::glyph)
            .filter(glyph -> glyph.area() > 0)
            .map(IconSimilarity::distancesOf)
            .toList();
  }

  public static IconSimilarity of(Screenshot screenshot, Box box) {
    int[][] rows = screenshot.unreduced().pixels(box.grown(2));
    return RECENT.get(Rgb.digestOf(rows), () -> new IconSimilarity(rows));
  }

  /** Whether the icon is drawn as one of the wanted kinds. Unknown too if none has a sketch. */
  public Truth is(Predicate<String> wanted) {
    if (distances.isEmpty() || KINDS.stream().noneMatch(wanted)) {
      return Truth.UNKNOWN;
    }
    Truth any = Truth.FALSE;
    for (Map<String, Double> byKind : distances) {
      double own = least(byKind, wanted);
      any =
          any.or(Truth.fromBounds(own <= NEAR && own <= least(byKind, wanted.negate()), own < FAR));
    }
    return any;
  }

  private static double least(Map<String, Double> byKind, Predicate<String> counts) {
    return byKind.entrySet().stream()
        .filter(kind -> counts.test(kind.getKey()))
        .mapToDouble(Map.Entry::getValue)
        .min()
        .orElse(1);
  }

  private static Map<String, Double> distancesOf(BinaryMask glyph) {
    Map<String, Double> byKind = IconSketch.distancesByKind(glyph, SKETCHES, FAR);
    RepeatedShapeClassifier.kindOf(glyph).ifPresent(kind -> byKind.put(kind, 0.0));
    return byKind;
  }
}
