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
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Whether an element is or has an icon of a shape and a colour. */
final class IconMeasure {
  /** How far from some words an icon may stand, and still seem to be theirs. */
  private static final double NEARBY = 60;

  private IconMeasure() {}

  static Truth has(VisibleMatch match, Appearance.Icon wanted) {
    if (match.kind() == ElementKind.ICON) {
      return is(match, wanted);
    }
    Set<Element> parts = new HashSet<>(hostOf(match));
    Box box = match.box();
    boolean isInput = match.kind().isInput();
    boolean bounded =
        match.kind().isRegion()
            || (!match.isBareText()
                && !isInput
                && match.measuredFrame().hasOwnShape(match.element()));
    Box reach =
        bounded ? box : new Box(box.x() - NEARBY, box.y(), box.width() + 2 * NEARBY, box.height());
    Truth found = Truth.FALSE;
    for (VisibleMatch icon : VisibleElements.icons(match.measuredFrame())) {
      if (parts.contains(icon.element())) {
        Truth drawn = icon.element().is(Trait.COVERED) ? Truth.UNKNOWN : icon.drawn();
        found = found.or(icon.identity().and(drawn).and(is(icon, wanted)));
      } else if (icon.box().shareIn(reach) > .6
          && icon.isBehindADialog() == match.isBehindADialog()) {
        Truth belongs = Truth.fromBounds(isInput && icon.box().shareIn(box) > .6, true);
        found = found.or(belongs.and(icon.certainty()).and(is(icon, wanted)));
      }
    }
    return found;
  }

  static String describe(VisibleMatch match, Appearance.Icon wanted) {
    Appearance.Icon any = new Appearance.Icon("", Optional.empty());
    return switch (has(match, wanted)) {
      case TRUE -> "it has such an icon";
      case UNKNOWN -> "it has an icon whose shape could not be told";
      case FALSE -> has(match, any) == Truth.FALSE ? "it has no icon" : "its icon is another";
    };
  }

  private static Truth is(VisibleMatch icon, Appearance.Icon wanted) {
    Truth shaped =
        wanted.shape().isEmpty() ? Truth.TRUE : IconShapeMeasure.is(icon, wanted.shape());
    return shaped.and(
        wanted.colour().map(colour -> ColourMeasure.is(icon, colour, true)).orElse(Truth.TRUE));
  }

  /**
   * The match's parts or, for bare words or a field, those of the small box that holds nothing
   * else.
   */
  private static List<Element> hostOf(VisibleMatch match) {
    Screen screen = match.screen();
    boolean bare = match.isBareText();
    if (!bare && !match.kind().isInput()) {
      return match.parts();
    }
    Set<Integer> passages = match.runs().stream().map(Element::passage).collect(toSet());
    Predicate<Element> isOtherText =
        run -> !passages.contains(run.passage()) && Words.hasLetters(run.text());
    Predicate<Element> isOtherControl =
        e -> bare && e.isControl() && !screen.holds(e, match.element());
    return screen
        .lineage(match.element())
        .takeWhile(box -> box.box().height() <= match.box().height() + (bare ? 56 : 24))
        .takeWhile(box -> screen.runsIn(box).stream().noneMatch(isOtherText))
        .takeWhile(box -> !screen.hasPart(box, isOtherControl))
        .reduce((inner, outer) -> outer)
        .map(screen::subtree)
        .orElse(match.parts());
  }
}
