package dev.cukesight.observe;

import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.BorderColours;
import dev.cukesight.vision.ColourHistogram;
import dev.cukesight.vision.Ocr;
import dev.cukesight.vision.RecognisedIcon;
import dev.cukesight.vision.TextColours;
import dev.cukesight.vision.TextPaintCheck;
import dev.cukesight.vision.TextRegionDetector;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** A screen and its screenshot, taken together. */
@API(status = INTERNAL)
public final class Frame {
  private final Screen screen;
  private final List<Overlay> overlays;
  private final Screenshot pixels;
  private final Screenshot redacted;
  private final Screen after;
  private @Nullable Set<String> unsteady;

  private @Nullable List<Box> unlisted;

  /** Text is known by what it says and where, as apps redraw the same words with new nodes. */
  private record Placement(String identity, Box box, double opacity) {
    Placement(Element element) {
      this(element.isText() ? element.text() : element.id(), element.box(), element.opacity());
    }
  }

  Frame(
      Screen screen, List<Overlay> overlays, Screenshot pixels, List<Box> blackouts, Screen after) {
    this.screen = screen;
    this.overlays = overlays;
    this.pixels = pixels;
    this.redacted = pixels.blackedOut(blackouts);
    this.after = after;
  }

  /** The screenshot with nothing blacked out, which must not leave this package. */
  Screenshot pixels() {
    return pixels;
  }

  /** The screen as it was read just after the screenshot. */
  Screen after() {
    return after;
  }

  public Screen screen() {
    return screen;
  }

  public List<Overlay> overlays() {
    return overlays;
  }

  /** The screenshot for reports, recordings and models, with secrets blacked out. */
  public Screenshot screenshot() {
    return redacted;
  }

  public ColourHistogram coloursIn(Box box) {
    return new ColourHistogram(pixels, box);
  }

  public TextColours textColoursIn(Box box) {
    return new TextColours(pixels, box);
  }

  /** One for each line of a text run. */
  public List<TextColours> textColoursOf(Element run) {
    List<Box> lines = run.lines().isEmpty() ? List.of(run.box()) : run.lines();
    return lines.stream().map(line -> textColoursIn(inset(line))).toList();
  }

  private static Box inset(Box line) {
    return line.width() > 12 ? line.grown(-1) : line;
  }

  /** A place where something is written that the tree does not list. */
  public Optional<Box> unlistedText() {
    if (unlisted == null) {
      List<Box> listed =
          screen.where(Frame::drawsSomething).stream().map(e -> e.box().grown(2)).toList();
      unlisted = TextRegionDetector.outside(pixels, listed).stream().toList();
    }
    return unlisted.stream().findFirst();
  }

  private static boolean drawsSomething(Element element) {
    return element.isControl()
        || element.isAny(Role.TEXT, Role.IMAGE, Role.CANVAS, Role.PROGRESS)
        || element.isAny(Trait.PHOTO, Trait.ILLEGIBLE)
        || (element.isAny(Trait.DECORATED, Trait.PAINTED) && element.box().height() <= 48);
  }

  /** Whether the letters of a line reach from top to bottom, on one ground. */
  public boolean isWhole(Box line) {
    return TextPaintCheck.isWhole(pixels, line);
  }

  public RecognisedIcon iconIn(Box box) {
    return RecognisedIcon.in(pixels, box);
  }

  public BorderColours borderColoursOf(Box box) {
    return new BorderColours(pixels, box);
  }

  /** False when the element moved or changed while the screenshot was taken. */
  public boolean isSteady(Element element) {
    if (unsteady == null) {
      unsteady = screen.equals(after) ? Set.of() : movedOrChanged();
    }
    return !unsteady.contains(element.id());
  }

  private Set<String> movedOrChanged() {
    Set<Placement> later = after.elements().stream().map(Placement::new).collect(toSet());
    return screen.where(e -> !later.contains(new Placement(e))).stream()
        .map(Element::id)
        .collect(toSet());
  }

  /** Whether anything at all is drawn in a box. */
  public Truth hasMarks(Box box) {
    return TextPaintCheck.isSomewhereIn(pixels, box);
  }

  /**
   * Whether a person looking at this frame could read text runs, by the pixels as well as the tree.
   */
  public Truth canRead(List<Element> runs) {
    return runs.stream().map(this::canRead).reduce(Truth.TRUE, Truth::and);
  }

  private Truth canRead(Element run) {
    if (!screen.isInView(run) || run.is(Trait.CLIPPED) || run.is(Trait.COVERED)) {
      return Truth.FALSE;
    }
    if (!isSteady(run) || run.is(Trait.OVERFLOWING) || run.isAGuess()) {
      return Truth.UNKNOWN;
    }
    if (run.is(Trait.UNCONFIRMED)) {
      return hasMarks(run.box().grown(-1)) == Truth.FALSE
          ? Truth.FALSE
          : Truth.fromBounds(Ocr.find(pixels, run.box(), run.text()).isPresent(), true);
    }
    return run.lines().isEmpty()
        ? hasMarks(run.box().grown(-1))
        : run.lines().stream()
            .map(line -> TextPaintCheck.isDrawn(pixels, inset(line)))
            .reduce(Truth.TRUE, Truth::and);
  }

  /** Whether a toast of an earlier action is still there. */
  public boolean hasStaleToast() {
    return staleToasts().findAny().isPresent();
  }

  public boolean isInStaleToast(Element element) {
    return staleToasts().anyMatch(toast -> screen.holds(toast.surface(), element));
  }

  private Stream<Overlay> staleToasts() {
    return overlays.stream().filter(overlay -> overlay.leftOver() && overlay.isTransient());
  }
}
