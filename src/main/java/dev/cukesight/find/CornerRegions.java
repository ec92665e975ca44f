package dev.cukesight.find;

import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the corner or the side of the screen that a step names, such as "top right". */
record CornerRegions(ScreenIndex index) {
  private static final Lexicon WORDS = Lexicon.of("positions");
  private static final Pattern CORNER = WORDS.pattern("corner");
  private static final Pattern SIDE = WORDS.pattern("side");
  private static final Pattern TOP = WORDS.pattern("top");
  private static final Pattern BOTTOM = WORDS.pattern("bottom");
  private static final Pattern LEFT = WORDS.pattern("left");
  private static final Pattern RIGHT = WORDS.pattern("right");

  /** Empty unless the place is a corner or a side. */
  Optional<Region> named(Target place) {
    String name = Words.normalise(place.label().text());
    boolean isCorner = CORNER.matcher(name).matches();
    if (place.label().isQuoted()
        || (place.noun() != ElementKind.ANY && place.scope().isPresent())
        || !(isCorner || SIDE.matcher(name).matches())) {
      return Optional.empty();
    }
    List<Element> inScope = index.elementsIn(place.scope());
    // The page's sides are those of all its content, but its corners are those of the viewport.
    boolean ofTheViewport = inScope.isEmpty() || (isCorner && place.scope().isEmpty());
    Box part = thirdOf(ofTheViewport ? index.screen().viewport() : extentOf(inScope), name);
    return Optional.of(
        new Region(
            index.screen().root(),
            inScope.stream().filter(e -> e.box().shareIn(part) > .6).toList()));
  }

  private static Box extentOf(List<Element> elements) {
    return Box.around(
        elements.stream()
            .filter(e -> (e.isText() && !e.is(Trait.CLIPPED)) || e.equals(elements.get(0)))
            .map(Element::box)
            .toList());
  }

  private static Box thirdOf(Box box, String name) {
    boolean right = RIGHT.matcher(name).find();
    boolean bottom = BOTTOM.matcher(name).find();
    double width = right || LEFT.matcher(name).find() ? box.width() / 3 : box.width();
    double height = bottom || TOP.matcher(name).find() ? box.height() / 3 : box.height();
    return new Box(
        right ? box.right() - width : box.x(),
        bottom ? box.bottom() - height : box.y(),
        width,
        height);
  }
}
