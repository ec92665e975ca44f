package dev.cukesight.vision;

import static dev.cukesight.vision.EdgeBlobFinder.inPoints;
import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Words;
import dev.cukesight.store.LruCache;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * Reads text from pixels, with the system's Tesseract. Where that is installed but fails or takes
 * too long, reading throws {@link StepUndecided}.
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

  private static final Tesseract TESSERACT =
      new Tesseract(Tesseract.usualCommands(System::getenv), Duration.ofSeconds(60));
  private static final LruCache<String, List<OcrLine>> AREAS = new LruCache<>(64);
  private static final LruCache<String, OcrTranscript> TRANSCRIPTS = new LruCache<>(2048);

  /** A label may fill its box, or reach a little over it. */
  private static final int MARGIN = 8;

  /** A game's scenery can look like thousands of short lines. */
  private static final int MOST_LINES = 200;

  /** The chevron of a Back button, or at the end of a row. */
  private static final Pattern CHEVRONS = Pattern.compile("^< ?(?=\\p{L})|(?<=\\p{L}) ?>$");

  private Ocr() {}

  /** Why no text can be read, or which language cannot, with the fix. */
  public static Optional<String> missing() {
    return TESSERACT.missing();
  }

  /** In reading order; none when Tesseract is not installed. */
  public static List<OcrLine> linesIn(Screenshot screenshot, Box area) {
    if (TESSERACT.languages().isEmpty()) {
      return List.of();
    }
    Screenshot sharp = screenshot.unreduced();
    List<Double> view =
        List.of(sharp.pixelsPerPoint(), area.x(), area.y(), area.width(), area.height());
    return AREAS.get(sharp.digest() + view, () -> read(sharp, area));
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
    List<OcrLine> lines = new ArrayList<>();
    for (int at = 0; at < places.size(); at++) {
      OcrTranscript read = transcripts.get(at);
      if (read.isWriting()) {
        boolean sure = read.sure() && uncut.contains(places.get(at));
        lines.add(new OcrLine(read.text(), inPoints(places.get(at), seen, scale), sure));
      }
    }
    return List.copyOf(lines);
  }

  private static List<Rectangle> widestOf(List<Rectangle> places) {
    Stream<Rectangle> byWidth =
        places.stream().sorted(Comparator.comparingInt(place -> -place.width));
    Set<Rectangle> widest = Set.copyOf(byWidth.limit(MOST_LINES).toList());
    return places.stream().filter(widest::contains).toList();
  }

  /** Each language is tried on the lines that the earlier languages left in doubt. */
  private static List<OcrTranscript> transcribed(List<TextLineImage> images) {
    Map<String, OcrTranscript> known = new HashMap<>();
    Map<String, TextLineImage> inDoubt = new LinkedHashMap<>();
    for (TextLineImage image : images) {
      String key = image.digest();
      TRANSCRIPTS
          .get(key)
          .ifPresentOrElse(kept -> known.put(key, kept), () -> inDoubt.put(key, image));
    }
    for (String language : TESSERACT.languages()) {
      List<TextLineImage> open = List.copyOf(inDoubt.values());
      if (open.isEmpty()) {
        break;
      }
      List<List<Tesseract.Word>> readings =
          TESSERACT.read(open.stream().flatMap(Ocr::drawingsOf).toList(), language);
      for (int at = 0; at < open.size(); at++) {
        TextLineImage image = open.get(at);
        OcrTranscript read = OcrTranscript.of(readings.subList(2 * at, 2 * at + 2), image);
        if (known.merge(image.digest(), read, OcrTranscript::orBetter).isFinal()) {
          inDoubt.remove(image.digest());
        }
      }
    }
    known.forEach(TRANSCRIPTS::put);
    return images.stream().map(image -> requireNonNull(known.get(image.digest()))).toList();
  }

  /** Two drawings that differ, as a misreading seldom comes out the same from both. */
  private static Stream<BufferedImage> drawingsOf(TextLineImage lineImage) {
    return Stream.of(lineImage.drawn(36, 1, 6), lineImage.drawn(32, 1.2, 10));
  }
}
