package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import org.apiguardian.api.API;

/**
 * The dialogs that are in front on a screen. While one is open, little else can be used.
 *
 * @param isDimmed whether a scrim lies over the page, even if no dialog is recognised
 */
@API(status = INTERNAL)
public record OpenDialogs(Screen screen, List<Element> surfaces, boolean isDimmed) {
  public static OpenDialogs among(List<Overlay> overlays, Screen screen) {
    List<Element> surfaces =
        overlays.stream()
            .filter(overlay -> overlay.is(Overlay.Kind.DIALOG) && overlay.isInFrontOn(screen))
            .map(Overlay::surface)
            .toList();
    return new OpenDialogs(screen, surfaces, OverlayDetector.isDimmed(screen));
  }

  public boolean any() {
    return !surfaces.isEmpty();
  }

  public boolean contain(Element element) {
    return surfaces.stream().anyMatch(dialog -> screen.holds(dialog, element));
  }

  /** Whether a dialog or a scrim dims or hides an element. */
  public boolean cover(Element element) {
    if (!(isDimmed || any()) || contain(element)) {
      return false;
    }
    return element.is(Trait.BLOCKED)
        || (element.role() == Role.OTHER
            && screen.runsIn(element).stream().limit(1).anyMatch(run -> run.is(Trait.BLOCKED)));
  }
}
