package dev.cukesight.vision;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Icons as a browser drew them at 16 pixels, where they are hardest to tell. */
class RecognisedIconTest {
  private static final Map<String, String> DRAWINGS =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("tick", "M4 13l5 5L20 7"),
              Map.entry("cross", "M6 6l12 12M18 6L6 18"),
              Map.entry("plus", "M12 4v16M4 12h16"),
              Map.entry("menu", "M3 6h18M3 12h18M3 18h18"),
              Map.entry("left", "M15 5l-7 7 7 7"),
              Map.entry("up", "M12 20V4M5 11l7-7 7 7"),
              Map.entry(
                  "star", "M12 2l3.1 6.3 6.9 1-5 4.9 1.2 6.8-6.2-3.2L5.8 21 7 14.2 2 9.3l6.9-1z"),
              Map.entry(
                  "heart",
                  "M12 21Q2 13 2 8.5Q2 3 7.5 3Q10.5 3 12 5.5Q13.5 3 16.5 3Q22 3 22 8.5Q22 13 12 21z"),
              Map.entry("shield", "M12 2Q8 5 4 5Q4 18 12 22Q20 18 20 5Q16 5 12 2z"),
              Map.entry("waves", "M3 6q3-3 6 0t6 0 6 0M3 12q3-3 6 0t6 0 6 0M3 18q3-3 6 0t6 0 6 0"),
              Map.entry("grid", "M3 3h18v18H3zM12 3v18M3 12h18")));

  private static final RenderedMarkup SCREEN =
      RenderedMarkup.captured(
          "<style>svg { width:16px; margin:8px; fill:none; stroke:#444; stroke-width:2; stroke-linejoin:round }</style>"
              + DRAWINGS.entrySet().stream()
                  .map(
                      icon ->
                          "<svg id=%s viewBox='0 0 24 24'><path d='%s'/></svg>"
                              .formatted(icon.getKey(), icon.getValue()))
                  .collect(joining()),
          400,
          40,
          1);

  @ParameterizedTest
  @EnumSource(names = {"TICK", "CROSS", "PLUS", "MENU", "LEFT", "UP", "STAR", "HEART"})
  void tellsASimpleIcon(SimpleIcon icon) {
    assertThat(signOf(icon.name().toLowerCase(Locale.ROOT))).contains(icon);
  }

  @ParameterizedTest
  @ValueSource(strings = {"shield", "waves", "grid"})
  void aDrawingThatOnlyComesCloseIsNoSimpleIcon(String drawing) {
    assertThat(signOf(drawing)).isEmpty();
  }

  private static Optional<SimpleIcon> signOf(String id) {
    return RecognisedIcon.in(SCREEN.picture(), SCREEN.box(id)).sign();
  }
}
