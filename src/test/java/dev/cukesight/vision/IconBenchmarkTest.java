package dev.cukesight.vision;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.NpmPackages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Asks the kind of every icon of published sets, as a browser draws it at a phone's sizes. The
 * truth is the icon's name, sorted into kinds by {@code icon-names.txt}. The sketches were tuned on
 * Ionicons and Material alone, but for two refusals: a slash, and a sign in a small oblong.
 */
@EnabledIfSystemProperty(named = "icons", matches = "true", disabledReason = "needs -Dicons=true")
class IconBenchmarkTest {
  private static final int CELL = 56;
  private static final int COLUMNS = 20;
  private static final int SHEET = 400;

  /** Words of a name that tell of the style or the frame. */
  private static final Pattern STYLE =
      Pattern.compile(
          "\\b(baseline|outlined?|sharp|round(ed)?|fill(ed)?|circle|square|box|lg|short|alt|border)\\b|\\d\\b");

  /** Bare at 2 pixels to a point, on a disc at 3, on a dark key at 2.625, and bare at 1. */
  private record Look(double pixelsPerPoint, int size, String style) {}

  private static final List<Look> LOOKS =
      List.of(
          new Look(2, 24, "color:#007aff"),
          new Look(3, 24, "color:#fff;background:#6200ee;border-radius:50%"),
          new Look(2.625, 22, "color:#ddd;background:#222;border-radius:8px"),
          new Look(1, 24, "color:#444"));

  private record Drawing(String name, String svg) {}

  /** The icons that are of a kind, and those of other names that are drawn as one. */
  private record Names(String kind, Pattern plain, Pattern alsoRight) {}

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "ionicons@7.4.0, dist/svg/*.svg",
    "@material-icons/svg@1.0.33, 'svg/*/{baseline,outline}.svg'",
    "lucide-static@0.460.0, icons/*.svg",
    "bootstrap-icons@1.11.3, icons/*.svg"
  })
  void aWrongKindIsRare(String spec, String glob) throws Exception {

    List<Names> names = names();
    List<Drawing> all = drawings(NpmPackages.unpacked(spec), glob);
    Predicate<Drawing> isOfAKind =
        drawing -> names.stream().anyMatch(kind -> kind.plain().matcher(bare(drawing)).matches());
    Map<String, List<String>> outcomes = new TreeMap<>();
    for (int at = 0; at < LOOKS.size(); at++) {
      Look look = LOOKS.get(at);
      int turn = at;
      // Those of a kind are drawn in every look, and the others in one.
      List<Drawing> some =
          IntStream.range(0, all.size())
              .filter(index -> index % LOOKS.size() == turn || isOfAKind.test(all.get(index)))
              .mapToObj(all::get)
              .toList();
      for (int from = 0; from < some.size(); from += SHEET) {
        List<Drawing> sheet = some.subList(from, Math.min(some.size(), from + SHEET));
        RenderedMarkup rendered = rendered(sheet, look);
        for (int cell = 0; cell < sheet.size(); cell++) {
          Drawing drawing = sheet.get(cell);
          Optional<String> told =
              IconClassifier.classify(rendered.picture(), rendered.box("cell" + cell));
          boolean right =
              names.stream()
                  .anyMatch(
                      kind ->
                          told.equals(Optional.of(kind.kind()))
                              && (kind.plain().matcher(bare(drawing)).matches()
                                  || kind.alsoRight().matcher(bare(drawing)).matches()));
          outcomes
              .computeIfAbsent(
                  (isOfAKind.test(drawing) ? "known " : "other ")
                      + (told.isEmpty() ? "none" : right ? "right" : "wrong"),
                  outcome -> new ArrayList<>())
              .add(drawing.name() + told.map(kind -> "=" + kind).orElse("@" + turn));
        }
      }
    }
    ToIntFunction<String> count = outcome -> outcomes.getOrDefault(outcome, List.of()).size();
    System.out.println(
        spec
            + ": "
            + outcomes.keySet().stream()
                .map(outcome -> outcome + " " + count.applyAsInt(outcome))
                .collect(joining(", ")));
    Files.writeString(
        Path.of("target", "icons-" + spec.replace('/', '+') + ".txt"),
        outcomes.entrySet().stream()
            .map(
                outcome ->
                    outcome.getKey()
                        + ": "
                        + outcome.getValue().stream().sorted().collect(joining(" "))
                        + "\n")
            .collect(joining()));
    assertThat(count.applyAsInt("known wrong"))
        .isLessThanOrEqualTo(count.applyAsInt("known right") / 100);
    assertThat(count.applyAsInt("other wrong"))
        .isLessThanOrEqualTo(count.applyAsInt("other none") / 100);
    assertThat(count.applyAsInt("known right")).isGreaterThan(count.applyAsInt("known none"));
  }

  private static String bare(Drawing drawing) {
    return StringUtils.normalizeSpace(
        STYLE.matcher(drawing.name().replaceAll("[-_/]", " ")).replaceAll(""));
  }

  private static List<Names> names() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/vision/icon-names.txt")).stream()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split(" ?; ?", -1))
        .map(cells -> new Names(cells[0], Pattern.compile(cells[1]), Pattern.compile(cells[2])))
        .toList();
  }

  private static List<Drawing> drawings(Path folder, String glob) throws IOException {
    PathMatcher wanted = folder.getFileSystem().getPathMatcher("glob:" + glob);
    List<Drawing> drawings = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.map(folder::relativize).filter(wanted::matches).sorted().toList()) {
        drawings.add(
            new Drawing(
                file.toString().replaceAll("^.*(svg|icons)/|\\.svg$", ""),
                Files.readString(folder.resolve(file))));
      }
    }
    return drawings;
  }

  private static RenderedMarkup rendered(List<Drawing> sheet, Look look) {
    return RenderedMarkup.of(
        "<style>body { display:flex; flex-wrap:wrap } p { margin:6px; width:44px; height:44px; display:grid; place-items:center; %s } svg { width:%dpx; height:%2$dpx } svg:not([fill]) { fill:currentColor }</style>"
                .formatted(look.style(), look.size())
            + IntStream.range(0, sheet.size())
                .mapToObj(cell -> "<p id=cell%d>%s</p>".formatted(cell, sheet.get(cell).svg()))
                .collect(joining()),
        CELL * COLUMNS,
        CELL * SHEET / COLUMNS,
        look.pixelsPerPoint());
  }
}
