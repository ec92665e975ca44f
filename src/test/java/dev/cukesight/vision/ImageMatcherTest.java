package dev.cukesight.vision;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Controls that are easily confused, drawn by a real browser at several sizes and in several
 * themes.
 */
class ImageMatcherTest {
  private static final List<String> LABELS =
      List.of(
          "Sign in",
          "Sign up",
          "Log in",
          "Log out",
          "Save",
          "Save all",
          "Turn on",
          "Turn off",
          "Add to my cart",
          "Add to my card",
          "Delete",
          "Select",
          "登录",
          "注册",
          "2 items",
          "3 items",
          "Plan B",
          "Plan D");
  private static final Map<String, String> ICONS =
      new TreeMap<>(
          Map.of(
              "plus",
              "M12 5v14M5 12h14",
              "minus",
              "M5 12h14",
              "left",
              "M15 5l-7 7 7 7",
              "right",
              "M9 5l7 7-7 7",
              "cross",
              "M6 6l12 12M18 6L6 18",
              "menu",
              "M4 6h16M4 12h16M4 18h16",
              "equals",
              "M4 9h16M4 15h16",
              "arrow",
              "M20 12H4M11 5l-7 7 7 7"));

  /** The page, the button, and the ink. */
  private static final String PLAIN = "--page:#fff;--button:#fff;--ink:#007aff;--edge:#fff";

  private static final String FILLED = "--page:#fafafa;--button:#6200ee;--ink:#fff;--edge:#6200ee";
  private static final String DARK = "--page:#111;--button:#111;--ink:#ddd;--edge:#888";

  private static final RenderedMarkup RECORDED = controls(FILLED, 1, 3);

  private static RenderedMarkup controls(String theme, double zoom, double pixelsPerPoint) {
    String labels =
        LABELS.stream()
            .map(label -> "<p id='%s'>%s</p>".formatted(label, label))
            .collect(joining());
    String icons =
        ICONS.entrySet().stream()
            .map(
                icon ->
                    "<p id=%s style='border-radius:50%%;padding:.6em'><svg viewBox='0 0 24 24'><path d='%s'/></svg></p>"
                        .formatted(icon.getKey(), icon.getValue()))
            .collect(joining());
    return RenderedMarkup.captured(
        """
        <style>p { margin:.3em; padding:.6em .9em; border-radius:.5em; background:var(--button); border:1px solid var(--edge) }
        svg { display:block; width:1.5em; fill:none; stroke:currentColor; stroke-width:2 }</style>
        <div style='%s; font-size:%spx; height:844px; background:var(--page); color:var(--ink); display:flex; flex-wrap:wrap; align-content:start; align-items:center'>"""
                .formatted(theme, 16 * zoom)
            + labels
            + icons,
        390,
        844,
        pixelsPerPoint);
  }

  static Stream<Arguments> targets() {
    return Stream.of(Arguments.of(PLAIN, .75, 2), Arguments.of(DARK, 1.45, 1));
  }

  @ParameterizedTest
  @MethodSource("targets")
  void onlyTheSameControlIsSafe(String theme, double zoom, double pixelsPerPoint) {
    RenderedMarkup target = controls(theme, zoom, pixelsPerPoint);
    List<String> ids = List.copyOf(RECORDED.boxes().keySet());
    SoftAssertions.assertSoftly(
        softly -> {
          for (int at = 0; at < ids.size(); at++) {
            String id = ids.get(at);
            // Screens are often kept at one pixel to a point.
            Screenshot crop = at % 2 == 0 ? RECORDED.crop(id).reduced() : RECORDED.crop(id);
            List<ImageMatch> found = ImageMatcher.find(crop, target.picture());
            Predicate<ImageMatch> right = place -> place.box().shareIn(target.box(id)) > .85;
            softly.assertThat(safe(found)).as(id).allMatch(right);
            softly
                .assertThat(found.stream().limit(1))
                .as("%s: %s", id, found)
                .anyMatch(right.and(place -> place.score() >= .88));
            softly
                .assertThat(ImageMatcher.likeness(crop, target.picture(), target.box(id)))
                .as(id)
                .isGreaterThanOrEqualTo(
                    ICONS.containsKey(id) || pixelsPerPoint > 1 ? ImageMatcher.SAFE : .88);
            for (String other : List.of(ids.get(at ^ 1), ids.get(ids.size() - 1 - at))) {
              softly
                  .assertThat(ImageMatcher.likeness(crop, target.picture(), target.box(other)))
                  .as("%s, %s", id, other)
                  .isLessThan(ImageMatcher.SAFE);
            }
          }
        });
  }

  @Test
  void equalControlsAreAllFound() {
    RenderedMarkup list =
        RenderedMarkup.captured(
            "<p style='margin:0;padding:14px;border-bottom:1px solid #ccc'>Delete</p>".repeat(15),
            390,
            844,
            2);
    assertThat(safe(ImageMatcher.find(RECORDED.crop("Delete"), list.picture()))).hasSize(15);
  }

  @Test
  void aDetailedPictureIsFoundFarBeyondTheSizesOfTheTemplate() {
    String pictures =
        Stream.of(1, 2)
            .map(
                seed -> {
                  Random random = new Random(seed);
                  return "<svg id=art%d viewBox='0 0 100 100' width=%%1$d>%s</svg>"
                      .formatted(
                          seed,
                          Stream.generate(
                                  () ->
                                      "<circle cx='%d' cy='%d' r='%d' fill='#%06x'/>"
                                          .formatted(
                                              random.nextInt(100),
                                              random.nextInt(100),
                                              2 + random.nextInt(6),
                                              random.nextInt(1 << 24)))
                              .limit(150)
                              .collect(joining()));
                })
            .collect(joining());
    RenderedMarkup small = RenderedMarkup.captured(pictures.formatted(150), 390, 400, 1);
    RenderedMarkup large = RenderedMarkup.captured(pictures.formatted(330), 390, 844, 1);

    assertThat(safe(ImageMatcher.find(small.crop("art2"), large.picture())))
        .singleElement()
        .satisfies(place -> assertThat(large.box("art2").shareIn(place.box())).isGreaterThan(.95));
    assertThat(ImageMatcher.find(small.crop("art2"), Screenshot.blank(200))).isEmpty();
  }

  @Test
  void aFlatOrTinyCropIsLikeNothing() {
    Box label = RECORDED.box("Save");
    for (Screenshot crop :
        List.of(
            Screenshot.blank(40),
            RECORDED.picture().part(new Box(label.centreX(), label.centreY(), 1.5, 1.5), 1, 100))) {
      assertThat(ImageMatcher.find(crop, RECORDED.picture())).isEmpty();
      assertThat(ImageMatcher.likeness(crop, crop, crop.box())).isZero();
    }
    assertThat(ImageMatcher.find(RECORDED.crop("Save"), Screenshot.blank(3))).isEmpty();
  }

  private static List<ImageMatch> safe(List<ImageMatch> found) {
    return found.stream().filter(place -> place.score() >= ImageMatcher.SAFE).toList();
  }
}
