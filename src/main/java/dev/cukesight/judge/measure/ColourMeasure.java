package dev.cukesight.judge.measure;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.ColourHistogram;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Whether an element, its background, its text or its border is of a colour, by the pixels. */
final class ColourMeasure {
  private static final double WIDEST_PADDING = 24;
  private static final Set<Colour> CHANGED_BY_A_SCRIM =
      Set.of(Colour.YELLOW, Colour.ORANGE, Colour.PINK);

  private ColourMeasure() {}

  static Truth is(VisibleMatch match, Colour colour, boolean singledOut) {
    ElementKind kind = match.kind();
    if (kind == ElementKind.IMAGE) {
      return Truth.UNKNOWN;
    }
    if (kind == ElementKind.ICON) {
      return underAScrim(
          match, colour, match.frame().textColoursIn(match.box().grown(2)).areOf(colour));
    }
    if (kind == ElementKind.PROGRESS || kind.isToggle()) {
      // A bar and a switch are the colour of the part that is filled.
      ColourHistogram colours = match.colours();
      return underAScrim(
          match, colour, colour.isNeutral() ? colours.is(colour) : colours.hasOnly(colour));
    }
    VisibleMatch box = boxOf(match).orElse(null);
    Truth text = hasText(match, colour);
    if (box == null) {
      return withNoBox(match, colour, text, singledOut);
    }
    Truth background = hasBackground(box, colour);
    if (colour.isNeutral()) {
      // White words on a blue button are white, and the button is not.
      return match.isBareText() ? background.or(text) : background;
    }
    if (!box.colours().isOnNeutralGround()) {
      return background;
    }
    // Red words in a white box, with or without a red outline, make a red button or badge.
    Truth byText = kind.isRegion() || kind.isInput() ? Truth.FALSE : text;
    boolean hasAccent = box.colours().hasAccent(colour) || hasBorder(box, colour) == Truth.TRUE;
    return background.or(
        Truth.fromBounds(singledOut && byText == Truth.TRUE, hasAccent || byText != Truth.FALSE));
  }

  /**
   * A part of the screen shows what is behind it, and bare words are the colour of their letters.
   */
  private static Truth withNoBox(
      VisibleMatch match, Colour colour, Truth text, boolean singledOut) {
    if (match.kind().isRegion() || match.kind().isInput()) {
      Truth behind = hasBackground(match, colour);
      return Truth.fromBounds(
          !colour.isNeutral() && behind == Truth.TRUE,
          behind != Truth.FALSE || (text != Truth.FALSE && !colour.isNeutral()));
    }
    boolean standsOnTheColour =
        !colour.isNeutral()
            && match.colours().is(colour) == Truth.TRUE
            && (!match.isBareText() || hasText(match, Colour.WHITE) == Truth.TRUE);
    return text.and(Truth.fromBounds(singledOut || match.kind() != ElementKind.BUTTON, true))
        .or(Truth.fromBounds(false, standsOnTheColour));
  }

  static Truth hasBackground(VisibleMatch match, Colour colour) {
    VisibleMatch box = boxOf(match).orElse(match);
    if (box.runs().stream().anyMatch(run -> run.is(Trait.COVERED)) && box.box().height() < 100) {
      return Truth.UNKNOWN;
    }
    ColourHistogram colours = box.colours();
    boolean small = box.box().height() <= 28 && !box.isBareText() && !colour.isNeutral();
    return underAScrim(
        match, colour, colours.is(colour).or(Truth.of(small && colours.hasGroundOf(colour))));
  }

  /** Unknown where the words differ in colour, as it is open which words were meant. */
  static Truth hasText(VisibleMatch match, Colour colour) {
    List<Truth> lines =
        match.words().stream()
            .flatMap(run -> match.frame().textColoursOf(run).stream())
            .map(line -> line.areOf(colour))
            .toList();
    return underAScrim(match, colour, Truth.agreed(lines));
  }

  static Truth hasBorder(VisibleMatch match, Colour colour) {
    VisibleMatch box = boxOf(match).orElse(match);
    Screen screen = match.screen();
    if (!box.element().cover().isEmpty() || box.element().box().shareIn(screen.viewport()) < .5) {
      return Truth.UNKNOWN;
    }
    // A component often draws the border on a wrapper, which may hold a field's label too.
    int mostTexts = TextPassage.in(box.runs()).size() + (match.kind().isInput() ? 1 : 0);
    Predicate<Element> isAWrapper =
        e ->
            e.box().height() <= box.box().height() + WIDEST_PADDING
                && screen.passagesIn(e).size() <= mostTexts;
    Truth around =
        screen
            .lineage(box.element())
            .filter(e -> !e.isText())
            .limit(4)
            .takeWhile(isAWrapper.or(box.element()::equals))
            .map(e -> match.frame().borderColoursOf(e.box()).is(colour))
            .reduce(Truth.FALSE, Truth::or);
    return underAScrim(match, colour, around);
  }

  /** A scrim leaves a strong hue, and turns white to grey. */
  private static Truth underAScrim(VisibleMatch match, Colour colour, Truth measured) {
    if (!match.isBehindADialog()) {
      return measured;
    }
    if (colour.isNeutral()) {
      return Truth.UNKNOWN;
    }
    return CHANGED_BY_A_SCRIM.contains(colour) ? measured.and(Truth.UNKNOWN) : measured;
  }

  /**
   * The element, or the small box that holds its words alone, if that has a background or a border.
   */
  private static Optional<VisibleMatch> boxOf(VisibleMatch match) {
    MeasuredFrame frame = match.measuredFrame();
    Element element = match.element();
    if (!match.isBareText()) {
      return frame.hasOwnShape(element) ? Optional.of(match) : Optional.empty();
    }
    return frame
        .screen()
        .lineage(element)
        .skip(1)
        .takeWhile(
            box ->
                box.box().height() <= match.box().height() + 44
                    && frame.screen().runsIn(box).stream()
                        .allMatch(run -> run.passage() == element.passage()))
        .filter(box -> frame.hasOwnShape(box) && !box.is(Trait.CELL))
        .findFirst()
        .map(box -> frame.match(ElementKind.TAG, box, Truth.TRUE));
  }
}
