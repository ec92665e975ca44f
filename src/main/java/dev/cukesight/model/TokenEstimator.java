package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Screenshot;
import java.util.Set;
import org.apache.commons.lang3.math.NumberUtils;
import org.apiguardian.api.API;

/** Tokens by rule of thumb, for an endpoint that does not count them. */
@API(status = INTERNAL)
public final class TokenEstimator {
  private static final int CHARACTERS_A_TOKEN = 4;
  private static final int FIRST_CJK_CHARACTER = 0x2e80;
  private static final int FOR_AN_IMAGE = 85;
  private static final int FOR_A_TILE = 170;
  private static final double TILE = 512;
  private static final double LONGEST_SIDE = 2048;
  private static final double SHORTEST_SIDE = 768;

  private TokenEstimator() {}

  /** Without the detail parameter, rough pictures count in full. */
  public static long of(Prompt prompt, Set<OptionalParameter> omitted) {
    boolean allInDetail = omitted.contains(OptionalParameter.IMAGE_DETAIL);
    long tokens = of(prompt.instructions()) + of(prompt.schema().toString());
    for (Prompt.Part part : prompt.parts()) {
      if (part instanceof Prompt.Image image) {
        tokens +=
            FOR_AN_IMAGE
                + (image.rough() && !allInDetail ? 0 : FOR_A_TILE * tiles(image.picture()));
      } else {
        tokens += of(((Prompt.Text) part).text());
      }
    }
    return tokens;
  }

  public static long of(String text) {
    long quarters =
        text.codePoints()
            .mapToLong(each -> each >= FIRST_CJK_CHARACTER ? CHARACTERS_A_TOKEN : 1)
            .sum();
    return (quarters + CHARACTERS_A_TOKEN - 1) / CHARACTERS_A_TOKEN;
  }

  /**
   * OpenAI's rule: shrink to fit 2048 by 2048, then until the shorter side is 768, and cover it.
   */
  private static long tiles(Screenshot screenshot) {
    double width = Math.rint(screenshot.box().width() * screenshot.pixelsPerPoint());
    double height = Math.rint(screenshot.box().height() * screenshot.pixelsPerPoint());
    double longer = Math.max(width, height);
    double shorter = Math.min(width, height);
    double scale = NumberUtils.min(1, LONGEST_SIDE / longer, SHORTEST_SIDE / shorter);
    return tilesAlong(width * scale) * tilesAlong(height * scale);
  }

  private static long tilesAlong(double pixels) {
    return Math.max(1, (long) Math.ceil(Math.rint(pixels) / TILE));
  }
}
