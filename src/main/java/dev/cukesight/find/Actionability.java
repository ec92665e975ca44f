package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Overlay;
import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/** Which elements a person could touch: not those behind a dialog or under a later screen. */
@API(status = INTERNAL)
public final class Actionability {
  private final Screen screen;
  private final List<Overlay> dialogs;
  private final List<Overlay> layers;
  private final boolean underModal;

  Actionability(Screen screen, List<Overlay> layers) {
    this.screen = screen;
    this.dialogs = OverlayDetector.dialogsAmong(layers, screen);
    this.layers = layers;
    List<Element> behind =
        screen.elements().stream()
            .filter(e -> e.role() == Role.TEXT && screen.isInView(e) && !isInDialog(e))
            .toList();
    this.underModal =
        !dialogs.isEmpty()
            && 2 * behind.stream().filter(e -> e.is(Trait.BLOCKED)).count() >= behind.size();
  }

  public List<Element> actionableAmong(List<Element> candidates) {
    List<Element> free =
        candidates.stream().filter(e -> !e.is(Trait.BLOCKED) && screen.isInView(e)).toList();
    // A control under its own twin belongs to an earlier screen.
    return candidates.stream()
        .filter(this::isActionable)
        .filter(
            e ->
                !e.is(Trait.BLOCKED)
                    || free.stream().noneMatch(twin -> e.box().shareIn(twin.box()) > .5))
        .toList();
  }

  public boolean isActionable(Element element) {
    if (isInDialog(element)) {
      return true;
    }
    if (underModal) {
      return screen.isInView(element) && !element.is(Trait.BLOCKED);
    }
    // Waiting or scrolling clears a toast or a bar, so what lies under one is still a candidate.
    return !element.is(Trait.BLOCKED)
        || layers.stream().anyMatch(overlay -> element.box().shareIn(overlay.surface().box()) > .2);
  }

  /**
   * Whether a person sees it, even if only dimmed behind a dialog: a later screen does not cover
   * it.
   */
  public boolean isVisible(Element element) {
    List<Element> content =
        screen.subtree(element).stream()
            .filter(e -> e.role() == Role.TEXT && screen.isInView(e))
            .limit(30)
            .toList();
    Predicate<Element> hidden =
        e ->
            e.is(Trait.CLIPPED)
                || (e.is(Trait.COVERED)
                    && layers.stream()
                        .noneMatch(overlay -> e.box().shareIn(overlay.surface().box()) > .2));
    return content.isEmpty()
        ? !hidden.test(element) || element.role() == Role.TOGGLE || !element.is(Trait.BLOCKED)
        : !content.stream().allMatch(hidden);
  }

  private boolean isInDialog(Element element) {
    return dialogs.stream().anyMatch(dialog -> screen.holds(dialog.surface(), element));
  }
}
