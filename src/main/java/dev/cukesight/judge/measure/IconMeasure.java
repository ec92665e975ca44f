package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.phrase.Appearance;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Whether a thing is or has an icon of a shape. The markup names it, and the pixels must show one.
 */
final class IconMeasure {
  /** How far from some words an icon may stand, and still seem to be theirs. */
  private static final double NEARBY = 60;

  private IconMeasure() {}

  static Truth has(VisibleMatch thing, Appearance.Icon wanted) {
    if (thing.kind() == ElementKind.ICON) {
      return is(thing, wanted);
    }
    MeasuredFrame measuredFrame = thing.measuredFrame();
    VisibleImages images = new VisibleImages(measuredFrame);
    Set<Element> own = new HashSet<>(hostOf(thing));
    Box near = thing.box();
    Box beside = new Box(near.x() - NEARBY, near.y(), near.width() + 2 * NEARBY, near.height());
    boolean bounded =
        !thing.isBareText()
            && !thing.kind().isInput()
            && measuredFrame.hasOwnShape(thing.element());
    return images.icons().stream()
        .filter(
            icon ->
                own.contains(icon.element())
                    || icon.box().shareIn(bounded || thing.kind().isRegion() ? near : beside) > .6)
        .filter(
            icon ->
                own.contains(icon.element())
                    || thing.frame().isBehindADialog(icon.element())
                        == thing.frame().isBehindADialog(thing.element()))
        .map(
            icon -> {
              boolean itsOwn =
                  own.contains(icon.element())
                      || (thing.kind().isInput() && icon.box().shareIn(near) > .6);
              Truth drawn =
                  own.contains(icon.element()) && icon.element().is(Trait.COVERED)
                      ? Truth.UNKNOWN
                      : icon.drawn();
              return Truth.fromBounds(itsOwn, true)
                  .and(icon.identity())
                  .and(drawn)
                  .and(is(icon, wanted));
            })
        .reduce(Truth.FALSE, Truth::or);
  }

  private static Truth is(VisibleMatch icon, Appearance.Icon wanted) {
    Truth shaped =
        wanted.shape().isEmpty() ? Truth.TRUE : IconShapeMeasure.is(icon, wanted.shape());
    return shaped.and(
        wanted.colour().map(colour -> ColourMeasure.is(icon, colour, true)).orElse(Truth.TRUE));
  }

  /**
   * The thing's own parts, and for bare words or a field, those of the small box that holds nothing
   * else.
   */
  private static List<Element> hostOf(VisibleMatch thing) {
    Screen screen = thing.measuredFrame().screen();
    if (!thing.isBareText() && !thing.kind().isInput()) {
      return thing.parts();
    }
    Set<Integer> passages = thing.runs().stream().map(Element::passage).collect(toSet());
    return screen
        .lineage(thing.element())
        .takeWhile(
            box ->
                box.box().height() <= thing.box().height() + (thing.isBareText() ? 56 : 24)
                    && screen.runsIn(box).stream()
                        .allMatch(
                            run ->
                                passages.contains(run.passage()) || !Words.hasLetters(run.text()))
                    && screen.subtree(box).stream()
                        .noneMatch(
                            e ->
                                thing.isBareText()
                                    && e.role().isControl()
                                    && !screen.holds(e, thing.element())))
        .reduce((inner, outer) -> outer)
        .map(screen::subtree)
        .orElse(thing.parts());
  }
}
