package dev.cukesight.vision;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Icons that are drawn otherwise than the sketches are, by a real browser. */
class IconClassifierTest {
  // Both maps are sorted, as a capture is found by its markup, and Map.of has another order each
  // run.
  private static final Map<String, String> KNOWN =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("back", "M20 12H4M11 5l-7 7 7 7"),
              Map.entry("next", "M9 5l7 7-7 7"),
              Map.entry("close", "M6 6l12 12M18 6L6 18"),
              Map.entry("add", "M12 4v16M4 12h16"),
              Map.entry("minus", "M5 12h14"),
              Map.entry("check", "M4 13l5 5L20 7"),
              Map.entry("menu", "M4 6h16M4 12h16M4 18h16"),
              Map.entry(
                  "more", "M12 4a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M12 18a1 1 0 1 0 .01 0"),
              Map.entry("search", "M10 3.5a6.5 6.5 0 1 0 .01 0M15 15l6 6"),
              Map.entry("share", "M8 9H5v13h14V9h-3M12 15V2M9 5l3-3 3 3"),
              Map.entry("delete", "M3 6h18M6 6l1 15h10l1-15M9 6V3h6v3"),
              Map.entry("home", "M12 3l9 8v10h-6.5v-7h-5v7H3V11z")));

  private static final Map<String, String> OTHERS =
      new TreeMap<>(
          Map.of(
              "equals", "M4 9h16M4 15h16",
              "filter", "M3 6h18M7 12h10M10 18h4",
              "zoom", "M10 3a7 7 0 1 0 .01 0M15 15l6 6M10 7v6M7 10h6",
              "download", "M12 3v12M7 10l5 5 5-5M5 20h14",
              "first", "M17 6l-6 6 6 6M6 6v12",
              "play", "M8 5v14l10-7z"));

  private static RenderedMarkup screen(String style, double pixelsPerPoint) {
    return RenderedMarkup.captured(
        "<style>div { display:inline-grid; place-items:center; width:44px; height:44px; margin:10px; %s } svg { width:24px; fill:none; stroke:currentColor; stroke-width:2; stroke-linejoin:round }</style>"
                .formatted(style)
            + Stream.of(KNOWN, OTHERS)
                .flatMap(icons -> icons.entrySet().stream())
                .map(
                    icon ->
                        "<div id=%s><svg viewBox='0 0 24 24'><path d='%s'/></svg></div>"
                            .formatted(icon.getKey(), icon.getValue()))
                .collect(joining())
            + "<p>Next tax: 2 x 3 + 4 - 1 &lt; 10 ... X marks it</p><p style='font-size:30px'>A + B — C &gt; D × E … X</p><p style='font-size:24px'>三十一 +44</p>",
        390,
        500,
        pixelsPerPoint);
  }

  @ParameterizedTest
  @CsvSource({
    "color:#007aff, 2",
    "color:#fff;background:#6200ee;border-radius:50%, 3",
    "border:1px solid #888;border-radius:8px, 2"
  })
  void iconsAreToldAndOtherDrawingsAndLettersAreNot(String style, double pixelsPerPoint) {
    RenderedMarkup screen = screen(style, pixelsPerPoint);

    assertThat(KNOWN.keySet())
        .allSatisfy(
            kind ->
                assertThat(IconClassifier.classify(screen.picture(), screen.box(kind)))
                    .contains(kind));
    assertThat(OTHERS.keySet())
        .allSatisfy(
            other ->
                assertThat(IconClassifier.classify(screen.picture(), screen.box(other))).isEmpty());
    assertThat(IconClassifier.findIn(screen.picture(), screen.picture().box()))
        .allMatch(icon -> icon.box().shareIn(screen.box(icon.kind())) > .9)
        .extracting(IconClassifier.DrawnIcon::kind)
        .containsExactlyInAnyOrderElementsOf(KNOWN.keySet());
  }

  @Test
  void aBlankTinyOrOutlyingBoxHasNoIcon() {
    Screenshot blank = Screenshot.blank(40);
    for (Box box :
        List.of(blank.box(), new Box(3, 3, 1, 1), new Box(3, 3, 0, 0), new Box(90, 90, 24, 24))) {
      assertThat(IconClassifier.classify(blank, box)).isEmpty();
      assertThat(IconClassifier.findIn(blank, box)).isEmpty();
    }
  }
}
