package dev.cukesight.replay;

import dev.cukesight.screen.Box;
import dev.cukesight.vision.Lookalikes;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Describes a control for a recording or a route, with what tells it from its twins. */
final class Controls {
  private Controls() {}

  static Control of(Touchable touchable, Outlook now) {
    List<Touchable> alike = now.twinsOf(touchable);
    List<Touchable> twins =
        alike.stream()
            .filter(other -> !touchable.meaning().isEmpty() || areDrawnAlike(touchable, other, now))
            .toList();
    // Markup that another picture has too tells nothing of which is meant.
    boolean sharedMarkup =
        alike.stream()
            .anyMatch(
                other ->
                    !twins.contains(other) && now.markupOf(other).equals(now.markupOf(touchable)));
    List<String> theirs =
        twins.stream()
            .filter(twin -> !twin.equals(touchable))
            .limit(50)
            .flatMap(twin -> now.contextOf(twin, twins).stream())
            .toList();
    Box box = (touchable.label().isEmpty() ? touchable.holder() : touchable.element()).box();
    Box viewport = now.screen().viewport();
    return new Control(
        StringUtils.left(touchable.label(), Control.LONGEST_WORDS),
        StringUtils.left(touchable.name(), Control.LONGEST_WORDS),
        touchable.role().word(),
        touchable.icon(),
        sharedMarkup ? "" : now.markupOf(touchable),
        Texts.of(theirs).lacks(now.contextOf(touchable, twins)),
        Math.max(1, twins.size()),
        Math.max(0, twins.indexOf(touchable)) + 1,
        Stream.of(
                box.x() / viewport.width(),
                box.y() / viewport.height(),
                box.width() / viewport.width(),
                box.height() / viewport.height())
            .map(share -> Math.round(share * 1000) / 1000.0)
            .toList(),
        false,
        "");
  }

  private static boolean areDrawnAlike(Touchable one, Touchable other, Outlook now) {
    if (one.equals(other)
        || !Stream.of(one, other)
            .allMatch(
                each -> each.box().shareIn(now.picture().box()) > .99 && each.box().area() >= 16)) {
      return now.markupOf(one).equals(now.markupOf(other));
    }
    return Lookalikes.likeness(now.picture().part(one.box(), 1, 400), now.picture(), other.box())
        >= Lookalikes.SAFE;
  }
}
