package dev.cukesight.vision;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Words;
import dev.cukesight.store.Digests;
import dev.cukesight.store.LruCache;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * Reads English and Simplified Chinese from pixels, with the system's Tesseract. Where that is
 * installed but fails or takes too long, reading throws {@link StepUndecided}.
 */
@API(status = INTERNAL)
public final class Ocr {
  /**
   * One line of writing, or one of several labels that stand well apart on a line.
   *
   * @param box in points
   * @param sure whether every character can be relied on
   */
  public record OcrLine(String text, Box box, boolean sure) {}

  private static final Tesseract TESSERACT = new Tesseract("tesseract", Duration.ofSeconds(60));
  private static final LruCache<List<OcrLine>> AREAS = new LruCache<>(64);
  private static final LruCache<OcrTranscript> STRIPS = new LruCache<>(2048);

  /** A label may fill its box, or reach a little over it. */
  private static final int MARGIN = 8;

  /** A game's scenery can look like thousands of short lines. */
  private static final int MOST_LINES = 200;

  /** As on a Back button, or at the end of a row. */
  private static final Pattern CHEVRONS = Pattern.compile("^< ?(?=\\p{L})|(?<=\\p{L}) ?>$");

  private Ocr() {}

  /** Why nothing can be read, or which language cannot, and the fix. */
  public static Optional<String> missing() {
    return TESSERACT.missing();
  }

  /** In reading order; none when Tesseract is not installed. */
  public static List<OcrLine> linesIn(Screenshot screenshot, Box area) {
    if (TESSERACT.languages().isEmpty()) {
      return List.of();
    }
    String key =
        Digests.of(
            List.of(
                screenshot.sharpest().digest(),
                List.of(
                        screenshot.sharpest().pixelsPerPoint(),
                        area.x(),
                        area.y(),
                        area.width(),
                        area.height())
                    .toString()));
    return AREAS.get(key, () -> read(screenshot.sharpest(), area));
  }

  /** Where just that text is surely read: as a line, or wrapped over several. */
  public static Optional<Box> find(Screenshot screenshot, Box area, String text) {
    String wanted = comparable(text);
    List<OcrLine> lines =
        wanted.isEmpty()
            ? List.of()
            : linesIn(screenshot, area).stream().filter(OcrLine::sure).toList();
    for (OcrLine first : lines) {
      List<OcrLine> run = new ArrayList<>();
      for (Optional<OcrLine> next = Optional.of(first);
          next.isPresent();
          next = below(next.get(), lines)) {
        run.add(next.get());
        if (comparable(String.join(" ", run.stream().map(OcrLine::text).toList())).equals(wanted)) {
          return Optional.of(Box.around(run.stream().map(OcrLine::box).toList()));
        }
      }
    }
    return Optional.empty();
  }

  private static String comparable(String text) {
    return Words.closedUp(CHEVRONS.matcher(Words.label(text)).replaceAll(""));
  }

  private static Optional<OcrLine> below(OcrLine line, List<OcrLine> lines) {
    Box box = line.box();
    return lines.stream()
        .filter(
            other ->
                other.box().y() > box.centreY()
                    && other.box().y() < box.bottom() + 1.2 * box.height()
                    && other.box().x() < box.right()
                    && other.box().right() > box.x())
        .findFirst();
  }

  private static List<OcrLine> read(Screenshot screenshot, Box area) {
    Box seen = area.grown(MARGIN).within(screenshot.box());
    int[][] rows = screenshot.pixels(seen);
    if (rows.length == 0 || area.area() == 0) {
      return List.of();
    }
    double scale = screenshot.pixelsPerPoint();
    List<Rectangle> places =
        widestOf(
            TextLineGrouper.linesOf(EdgeBlobFinder.in(rows, scale), scale).stream()
                .filter(place -> inPoints(place, seen, scale).shareIn(area) > .5)
                .toList());
    List<OcrTranscript> transcripts =
        transcribed(places.stream().map(place -> new TextLineImage(rows, place)).toList());
    Rectangle uncut = new Rectangle(2, 2, rows[0].length - 3, rows.length - 3);
    return IntStream.range(0, places.size())
        .filter(i -> transcripts.get(i).isWriting())
        .mapToObj(
            i ->
                new OcrLine(
                    transcripts.get(i).text(),
                    inPoints(places.get(i), seen, scale),
                    transcripts.get(i).sure() && uncut.contains(places.get(i))))
        .toList();
  }

  private static List<Rectangle> widestOf(List<Rectangle> places) {
    Set<Rectangle> widest =
        Set.copyOf(
            places.stream()
                .sorted(Comparator.comparingInt(place -> -place.width))
                .limit(MOST_LINES)
                .toList());
    return places.stream().filter(widest::contains).toList();
  }

  private static Box inPoints(Rectangle place, Box seen, double scale) {
    return new Box(place.x / scale, place.y / scale, place.width / scale, place.height / scale)
        .moved(seen.x(), seen.y());
  }

  /** Each language is tried on what those before it left in doubt. */
  private static List<OcrTranscript> transcribed(List<TextLineImage> strips) {
    Map<String, OcrTranscript> known = new HashMap<>();
    Map<String, TextLineImage> fresh = new HashMap<>();
    for (TextLineImage lineImage : strips) {
      String key = lineImage.digest();
      STRIPS
          .get(key)
          .ifPresentOrElse(kept -> known.put(key, kept), () -> fresh.put(key, lineImage));
    }
    for (String language : TESSERACT.languages()) {
      List<TextLineImage> open =
          fresh.values().stream()
              .filter(
                  lineImage ->
                      Optional.ofNullable(known.get(lineImage.digest()))
                          .filter(OcrTranscript::isFinal)
                          .isEmpty())
              .toList();
      if (open.isEmpty()) {
        break;
      }
      List<List<Tesseract.Word>> readings =
          TESSERACT.read(open.stream().flatMap(Ocr::drawingsOf).toList(), language);
      for (int i = 0; i < open.size(); i++) {
        known.merge(
            open.get(i).digest(),
            OcrTranscript.of(readings.subList(2 * i, 2 * i + 2), open.get(i)),
            OcrTranscript::orBetter);
      }
    }
    known.forEach(STRIPS::put);
    return strips.stream().map(lineImage -> requireNonNull(known.get(lineImage.digest()))).toList();
  }

  /** Two that differ, as a misreading seldom comes out the same from both. */
  private static Stream<BufferedImage> drawingsOf(TextLineImage lineImage) {
    return Stream.of(lineImage.drawn(36, 1, 6), lineImage.drawn(32, 1.2, 10));
  }
}
