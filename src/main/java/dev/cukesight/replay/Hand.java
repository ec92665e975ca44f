package dev.cukesight.replay;

import dev.cukesight.act.Actions;
import dev.cukesight.act.Actor;
import dev.cukesight.device.Ability;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.Spot;
import dev.cukesight.device.Stroke;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Does a recorded or inserted action on the target, in the way that its platform has for it. */
record Hand(Observer observer, Actor actor) {
  private static final int MOST_SCROLLS = 15;

  /**
   * @param what completes "Could not", in a message
   */
  void perform(String what, Deed deed, String text, List<Touchable> on, Outlook now) {
    List<Element> elements = on.stream().map(Touchable::element).toList();
    boolean inAnApp = observer.device().abilities().contains(Ability.APP);
    if (!on.isEmpty()
        && on.get(0).isDrawn()
        && (deed == Deed.TYPE
            || deed == Deed.CLICK
            || deed == Deed.LONG_PRESS
            || deed == Deed.SELECT)) {
      onPixels(what, deed, text, on.get(0));
    } else if (deed == Deed.CLICK) {
      actor.click(what, elements.get(0));
    } else if (deed == Deed.TYPE) {
      actor.type(what, text, elements.get(0));
    } else if (deed == Deed.SELECT) {
      actor.select(what, text, elements.get(0));
    } else if (deed == Deed.BACK || (deed == Deed.PRESS && text.equals("Escape") && inAnApp)) {
      goBack(what, now);
    } else if (deed == Deed.APP || deed == Deed.ROTATE || deed == Deed.HIDE_KEYBOARD) {
      handle(deed, text, now);
    } else if (!(deed == Deed.PRESS && text.equals("Tab") && inAnApp)) {
      act(
          what,
          new Move(
                  deed,
                  text,
                  deed == Deed.SWIPE || deed == Deed.DRAG
                      ? elements.stream().map(element -> rowOf(element, now.screen())).toList()
                      : elements)
              .gesture());
    }
  }

  /** Down to the end and then up to the top, unless it shows before. */
  void scrollUntil(Predicate<Outlook> found) {
    for (Action.Direction direction : List.of(Action.Direction.DOWN, Action.Direction.UP)) {
      for (int scrolls = 0; scrolls < MOST_SCROLLS; scrolls++) {
        Screen before = observer.look();
        observer.act(before, new Gesture.Scroll(direction, false, Optional.empty()));
        Outlook now = new Outlook(observer.view());
        if (found.test(now)) {
          return;
        } else if (now.screen().appearance().equals(before.appearance())) {
          break;
        }
      }
    }
  }

  private void handle(Deed deed, String text, Outlook now) {
    if (deed != Deed.HIDE_KEYBOARD || now.screen().showsAKeyboard()) {
      new Actions(actor, Path::of)
          .perform(
              deed == Deed.APP
                  ? Action.App.valueOf(text)
                  : deed == Deed.ROTATE ? Action.Rotate.valueOf(text) : new Action.HideKeyboard());
    }
  }

  /**
   * Without a Back key, a person uses the screen's own way back, and a page's history only when it
   * has none.
   */
  private void goBack(String what, Outlook now) {
    boolean hasTheKey = observer.device().abilities().contains(Ability.BACK_KEY);
    List<String> ways =
        now.snapshot().dialog().isEmpty() ? List.of("back") : List.of("back", "close", "cancel");
    List<Touchable> controls = now.controlsAndDrawnIcons().toList();
    ways.stream()
        .filter(way -> !hasTheKey)
        .flatMap(
            way ->
                controls.stream()
                    .filter(
                        control ->
                            now.isInView(control)
                                && (control.icon().equals(way)
                                    || Gist.of(control.label()).is(way))))
        .findFirst()
        .ifPresentOrElse(
            control -> perform(what, Deed.CLICK, "", List.of(control), now),
            () ->
                act(
                    what,
                    now.isOverlaid() && !observer.device().abilities().contains(Ability.APP)
                        ? new Gesture.Press("Escape", Optional.empty())
                        : new Gesture.Browse(Action.Browse.GO_BACK)));
  }

  private void onPixels(String what, Deed deed, String text, Touchable place) {
    Spot spot = Spot.middleOf(place.box());
    act(
        what,
        new Gesture.Touch(deed == Deed.LONG_PRESS ? Stroke.longPress(spot) : Stroke.tap(spot)));
    if (deed == Deed.TYPE && !new BlindTyping(observer).replace(text, place)) {
      throw new StepUndecided(
          "Could not %s on %s.".formatted(what, observer.device().info().title()),
          "the screen has no element tree, and its pixels do not show that the field took the text",
          "have the app expose its fields for accessibility.");
    } else if (deed == Deed.SELECT) {
      observer.awaitQuiet();
      actor.click(Target.of(text, Noun.ANY));
    }
  }

  private void act(String what, Gesture gesture) {
    if (observer.act(gesture).isEmpty()) {
      throw new StepUndecided(
          "Could not %s on %s.".formatted(what, observer.device().info().title()),
          "its control left the screen",
          "record a check that waits for the screen to finish loading.");
    }
  }

  /** A label stands for its row. */
  private static Element rowOf(Element element, Screen screen) {
    return element.role() != Role.TEXT || element.is(Trait.RECOGNISED)
        ? element
        : screen
            .lineage(element)
            .limit(8)
            .filter(e -> e.is(Trait.ROW))
            .findFirst()
            .orElse(screen.elements().get(element.parent()));
  }
}
