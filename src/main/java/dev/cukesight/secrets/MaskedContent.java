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

/** What the user has asked to keep out of pictures and records. Steps still see it. */
final class MaskedContent {
  /** A dialog's corners may be round, and show what is behind them. */
  private static final double CORNER = 10;

  private MaskedContent() {}

  static Stream<String> textsOn(Screen screen) {
    List<Element> masked = maskedOn(screen).toList();
    return Stream.concat(
        TextPassage.in(masked).stream().map(TextPassage::text),
        masked.stream()
            .flatMap(e -> e.role() == Role.IMAGE ? Stream.of(e.name()) : e.text().lines()));
  }

  /** A dialog in front of a masked part hides it already, and stays to be seen. */
  static Stream<Box> placesOn(Screen screen, Supplier<Stream<Element>> dialogs) {
    List<Element> masked = maskedOn(screen).toList();
    if (masked.isEmpty()) {
      return Stream.empty();
    }
    Optional<Element> front =
        dialogs
            .get()
            .filter(
                dialog ->
                    dialog.is(Trait.PAINTED)
                        && !dialog.is(Trait.TRANSLUCENT)
                        && dialog.opacity() == 1)
            .findFirst();
    return masked.stream()
        // What spills out of its box needs a bar of its own.
        .filter(
            e ->
                e.parent() < 0
                    || !screen.elements().get(e.parent()).is(Trait.MASKED)
                    || (!e.is(Trait.CLIPPED)
                        && e.box().shareIn(screen.elements().get(e.parent()).box().grown(1)) < 1))
        .filter(e -> e.box().area() > 0)
        .flatMap(
            e ->
                front
                    .filter(
                        dialog ->
                            !screen.holds(dialog, e)
                                && !screen.holds(e, dialog)
                                && screen.subtree(e).stream()
                                    .filter(
                                        inner ->
                                            inner.role() == Role.TEXT && screen.isInView(inner))
                                    .allMatch(run -> run.is(Trait.BLOCKED))
                                && screen.subtree(e).stream()
                                    .anyMatch(inner -> inner.is(Trait.BLOCKED)))
                    .map(dialog -> e.box().outside(dialog.box().grown(-CORNER)).stream())
                    .orElseGet(() -> Stream.of(e.box())));
  }

  private static Stream<Element> maskedOn(Screen screen) {
    return screen.elements().stream().filter(e -> e.is(Trait.MASKED) && !e.is(Trait.PLACEHOLDER));
  }
}
