package dev.cukesight.secrets;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the user has asked to keep out of screenshots and records. Steps still see it. */
final class UserMasks {
  /** A dialog's corners may be round, and show what is behind them. */
  private static final double CORNER = 10;

  private UserMasks() {}

  static Stream<String> textsOn(Screen screen) {
    List<Element> masked = maskedOn(screen);
    return Stream.concat(
        TextPassage.in(masked).stream().map(TextPassage::text),
        masked.stream()
            .flatMap(e -> e.role() == Role.IMAGE ? Stream.of(e.name()) : e.text().lines()));
  }

  /** An opaque dialog in front of a masked part hides that already, and is not blacked out. */
  static Stream<Box> placesOn(Screen screen, Supplier<Stream<Element>> dialogs) {
    List<Element> masked = maskedOn(screen);
    if (masked.isEmpty()) {
      return Stream.empty();
    }
    Optional<Element> front =
        dialogs
            .get()
            .filter(e -> e.is(Trait.PAINTED) && !e.is(Trait.TRANSLUCENT) && e.opacity() == 1)
            .findFirst();
    return masked.stream()
        .filter(e -> e.box().area() > 0 && !isCoveredByItsParent(e, screen))
        .flatMap(
            e ->
                front.isPresent() && isBehind(front.get(), e, screen)
                    ? e.box().outside(front.get().box().grown(-CORNER)).stream()
                    : Stream.of(e.box()));
  }

  /** What spills out of a masked parent's box needs a bar of its own. */
  private static boolean isCoveredByItsParent(Element element, Screen screen) {
    return element.parent() >= 0
        && screen.parentOf(element).is(Trait.MASKED)
        && (element.is(Trait.CLIPPED)
            || element.box().shareIn(screen.parentOf(element).box().grown(1)) >= 1);
  }

  private static boolean isBehind(Element dialog, Element element, Screen screen) {
    return !screen.holds(dialog, element)
        && !screen.holds(element, dialog)
        && !screen.hasPart(element, e -> e.isText() && screen.isInView(e) && !e.is(Trait.BLOCKED))
        && screen.hasPart(element, e -> e.is(Trait.BLOCKED));
  }

  private static List<Element> maskedOn(Screen screen) {
    return screen.where(e -> e.is(Trait.MASKED) && !e.is(Trait.PLACEHOLDER));
  }
}
