package dev.cukesight.judge.measure;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.ColourHistogram;
import java.util.Optional;

/** Whether a thing, its ground or its text is of a colour, by the pixels. */
final class ColourMeasure {

  private ColourMeasure() {}

  static Truth is(VisibleMatch thing, Colour colour, boolean singledOut) {
    if (thing.kind() == ElementKind.IMAGE) {
      return Truth.UNKNOWN;
    }
    if (thing.kind() == ElementKind.ICON) {
      return underAScrim(thing, colour, thing.frame().glyphsIn(thing.box().grown(2)).areOf(colour));
    }
    if (thing.kind() == ElementKind.PROGRESS || thing.kind().isToggle()) {
      // A bar and a switch are the colour of the part that is filled.
      ColourHistogram histogram = thing.palette();
      return underAScrim(
          thing, colour, colour.isNeutral() ? histogram.is(colour) : histogram.hasOnly(colour));
    }
    Optional<VisibleMatch> box = boxOf(thing);
    Truth ink = hasInk(thing, colour);
    if (box.isEmpty()) {
      return withNoBox(thing, colour, ink, singledOut);
    }
    Truth ground = hasGround(box.get(), colour);
    boolean onNeutral = box.get().palette().isOnNeutralGround();
    if (colour.isNeutral()) {
      // White words on a blue button are white, and the button is not.
      return thing.isBareText() ? ground.or(ink) : ground;
    }
    Truth outlined = BorderMeasure.has(box.get(), colour);
    boolean small = !thing.kind().isRegion() && !thing.kind().isInput();
    // Red words in a white box, with or without a red outline, make a red button or badge.
    if (small && singledOut && onNeutral && ink == Truth.TRUE) {
      return Truth.TRUE;
    }
    return ground.or(
        Truth.fromBounds(
            false,
            onNeutral
                && (box.get().palette().hasAccent(colour)
                    || outlined == Truth.TRUE
                    || (small && ink != Truth.FALSE))));
  }

  /** A part of the screen shows what is behind it, and bare words are the colour of their ink. */
  private static Truth withNoBox(VisibleMatch thing, Colour colour, Truth ink, boolean singledOut) {
    if (thing.kind().isRegion() || thing.kind().isInput()) {
      Truth behind = hasGround(thing, colour);
      return Truth.fromBounds(
          !colour.isNeutral() && behind == Truth.TRUE,
          behind != Truth.FALSE || (ink != Truth.FALSE && !colour.isNeutral()));
    }
    boolean standsOnIt =
        !colour.isNeutral()
            && thing.palette().is(colour) == Truth.TRUE
            && (!thing.isBareText() || hasInk(thing, Colour.WHITE) == Truth.TRUE);
    return ink.and(Truth.fromBounds(singledOut || thing.kind() != ElementKind.BUTTON, true))
        .or(Truth.fromBounds(false, standsOnIt));
  }

  static Truth hasGround(VisibleMatch thing, Colour colour) {
    VisibleMatch box = boxOf(thing).orElse(thing);
    if (box.runs().stream().anyMatch(run -> run.is(Trait.COVERED)) && box.box().height() < 100) {
      return Truth.UNKNOWN;
    }
    ColourHistogram histogram = box.palette();
    boolean small = box.box().height() <= 28 && !box.isBareText() && !colour.isNeutral();
    return underAScrim(
        thing, colour, histogram.is(colour).or(Truth.of(small && histogram.hasGroundOf(colour))));
  }

  /** All of its words; where they differ, it is open which were meant. */
  static Truth hasInk(VisibleMatch thing, Colour colour) {
    return underAScrim(
        thing,
        colour,
        Truth.agreed(
            TextStyleMeasure.wordsOf(thing).stream()
                .flatMap(run -> thing.frame().glyphsOf(run).stream())
                .map(textColours -> textColours.areOf(colour))
                .toList()));
  }

  /** A scrim leaves a strong hue, and turns white to grey. */
  static Truth underAScrim(VisibleMatch thing, Colour colour, Truth measured) {
    if (!thing.frame().isBehindADialog(thing.element())) {
      return measured;
    }
    return colour.isNeutral()
            || colour == Colour.YELLOW
            || colour == Colour.ORANGE
            || colour == Colour.PINK
        ? measured.or(Truth.fromBounds(false, colour.isNeutral())).and(Truth.UNKNOWN)
        : measured;
  }

  /** The thing, or the small box that holds its words alone, if that has a ground or a frame. */
  static Optional<VisibleMatch> boxOf(VisibleMatch thing) {
    MeasuredFrame measuredFrame = thing.measuredFrame();
    Screen screen = measuredFrame.screen();
    if (!thing.isBareText()) {
      return Optional.of(thing).filter(it -> measuredFrame.hasOwnShape(thing.element()));
    }
    return screen
        .lineage(thing.element())
        .skip(1)
        .takeWhile(
            box ->
                box.box().height() <= thing.box().height() + 44
                    && screen.runsIn(box).stream()
                        .allMatch(run -> run.passage() == thing.element().passage()))
        .filter(box -> measuredFrame.hasOwnShape(box) && !box.is(Trait.CELL))
        .findFirst()
        .map(box -> VisibleMatch.of(ElementKind.TAG, measuredFrame, box, Truth.TRUE));
  }
}
