package dev.cukesight.act;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.IconFinder;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.TextSearch;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Pointing, dragging, swiping, scrolling and keys. */
record Motions(ActionPerformer actor) {

  void point(Action.Point point) {
    Target target = point.target();
    ElementQuery query =
        ElementQuery.at(target, point.describe(), Locator::toClick)
            .or(screenIndex -> new Locator(target, screenIndex).toInspect());
    if (point.manner() == Action.PointerGesture.SCROLL_TO) {
      query =
          query.or(
              screenIndex ->
                  LocatorResult.among(
                      TextSearch.find(
                              target.label().text(),
                              screenIndex.scopes().elementsIn(target.scope()))
                          .stream()
                          .map(runs -> runs.get(0))
                          .toList(),
                      ""));
      if (query.described().isEmpty()) {
        actor.scrollUntilThereIs(query);
      }
    }
    boolean presses =
        point.manner() != Action.PointerGesture.HOVER
            && point.manner() != Action.PointerGesture.SCROLL_TO;
    ResolvedElement resolved = presses ? actor.find(query) : actor.findEvenIfDisabled(query);
    actor.perform(
        query,
        point.manner() == Action.PointerGesture.RIGHT_CLICK && target.noun() == ElementKind.ROW
            ? besideItsLinks(resolved)
            : resolved,
        element -> new Gesture.Point(point.manner(), element));
  }

  /** A link has a context menu of its own. */
  private static ResolvedElement besideItsLinks(ResolvedElement row) {
    Screen screen = row.screen();
    Predicate<Element> isPlain = part -> screen.lineage(part).noneMatch(e -> e.role().isControl());
    return Stream.concat(
            Stream.of(row.element()).filter(e -> e.role() == Role.TEXT),
            screen.runsIn(whole(row)).stream())
        .filter(isPlain)
        .findFirst()
        .map(row::withElement)
        .orElse(row);
  }

  void clickHolding(Action.ClickHolding chord) {
    ElementQuery query = ElementQuery.at(chord.target(), chord.describe(), Locator::toClick);
    actor.perform(
        query, actor.find(query), element -> new Gesture.ModifiedClick(chord.key(), element));
  }

  void clickOrPress(Action.ClickOrPress either) {
    if (new Locator(either.target(), actor.observer().settle())
        .toClick().elements().stream().anyMatch(Element::isClickable)) {
      actor.click(either.target());
    } else {
      press(new Action.PressKey(either.key(), Optional.empty()));
    }
  }

  void press(Action.PressKey press) {
    if (press.key().equals("GoBack")
        && actor.observer().device().abilities().contains(DeviceAbility.PAGES)) {
      actor.observer().act(new Gesture.Browse(Action.Browse.GO_BACK));
      return;
    }
    on(
        press.in(),
        press.describe(),
        in -> new Gesture.Press(press.key(), in),
        locator ->
            locator.toFill() instanceof LocatorResult.Found field ? field : locator.toClick());
  }

  void swipe(Action.Swipe swipe) {
    on(
        swipe.on(),
        swipe.describe(),
        on -> new Gesture.Swipe(swipe.direction(), on),
        Locator::toInspect,
        true);
  }

  void scroll(Action.Scroll scroll) {
    on(
        scroll.in(),
        scroll.describe(),
        in -> new Gesture.Scroll(scroll.direction(), scroll.toTheEnd(), in),
        Locator::toInspect);
  }

  void drag(Action.Drag drag) {
    ElementQuery source =
        ElementQuery.at(drag.target(), drag.describe(), Locator::toClick)
            .or(screenIndex -> new Locator(drag.target(), screenIndex).toInspect());
    ElementQuery goal =
        ElementQuery.at(
                drag.to(),
                drag.describe(),
                locator -> drag.to().noun().isRegion() ? locator.toInspect() : locator.toClick())
            .or(screenIndex -> new Locator(drag.to(), screenIndex).toClick());
    Element to = whole(actor.findEvenIfDisabled(goal));
    Interaction dragged =
        actor.changing(
            source,
            actor.perform(
                source,
                byItsHandle(actor.find(source)),
                from -> new Gesture.Drag(from, drag.drop(), to)),
            "dragging it changed nothing",
            "check that it can be dragged there.");
    if (!actor.isCheckedNext() && stayed(dragged, to)) {
      throw new StepUndecided(
          actor.couldNot(source),
          "it is still where it was",
          "check in the next step what the drop did.");
    }
  }

  /** A page may copy what is dropped, and leave the original in its place. */
  private static boolean stayed(Interaction dragged, Element to) {
    Function<Screen, Optional<List<Double>>> offset =
        screen ->
            screen
                .byId(dragged.element().id())
                .flatMap(
                    thing ->
                        screen
                            .byId(to.id())
                            .map(
                                place ->
                                    List.of(
                                        thing.box().x() - place.box().x(),
                                        thing.box().y() - place.box().y())));
    Function<Screen, Optional<String>> content = screen -> screen.byId(to.id()).map(screen::textOf);
    return offset.apply(dragged.before()).equals(offset.apply(dragged.after()))
        && content.apply(dragged.before()).equals(content.apply(dragged.after()));
  }

  private void on(
      Optional<Target> target,
      String deed,
      Function<Optional<Element>, Gesture> gesture,
      Function<Locator, LocatorResult> purpose) {
    on(target, deed, gesture, purpose, false);
  }

  private void on(
      Optional<Target> target,
      String deed,
      Function<Optional<Element>, Gesture> gesture,
      Function<Locator, LocatorResult> purpose,
      boolean wholeRow) {
    if (target.isEmpty()) {
      actor.observer().act(gesture.apply(Optional.empty()));
      return;
    }
    ElementQuery query = ElementQuery.at(target.get(), deed, purpose);
    ResolvedElement resolved = actor.findEvenIfDisabled(query);
    actor.perform(
        query,
        wholeRow ? resolved.withElement(whole(resolved)) : resolved,
        element -> gesture.apply(Optional.of(element)));
  }

  /** A row that has a handle can be dragged by that alone. */
  private static ResolvedElement byItsHandle(ResolvedElement resolved) {
    return new IconFinder(resolved.screen())
        .named("handle", resolved.screen().subtree(whole(resolved))).get(1).stream()
            .findFirst()
            .map(resolved::withElement)
            .orElse(resolved);
  }

  /** A label stands for its row. */
  private static Element whole(ResolvedElement resolved) {
    Element element = resolved.element();
    if (element.role() == Role.LINK) {
      return resolved
          .screen()
          .lineage(element)
          .limit(5)
          .filter(e -> e.is(Trait.ROW))
          .findFirst()
          .orElse(element);
    }
    return element.role() != Role.TEXT || element.is(Trait.RECOGNISED)
        ? element
        : resolved
            .screen()
            .lineage(element)
            .limit(5)
            .filter(e -> e.is(Trait.ROW))
            .findFirst()
            .orElse(resolved.screen().elements().get(element.parent()));
  }
}
