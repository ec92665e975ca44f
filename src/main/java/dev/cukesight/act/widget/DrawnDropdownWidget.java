package dev.cukesight.act.widget;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.Interaction;
import dev.cukesight.act.UnconfirmedSelections;
import dev.cukesight.device.Gesture;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.LabelMatcher;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Scroller;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A dropdown or a menu that the app draws itself: a click opens its options. */
class DrawnDropdownWidget extends ListWidget {
  private static final int MOST_SCROLLS = 40;

  DrawnDropdownWidget(Request request) {
    super(request);
  }

  @Override
  void pick() {
    if (isAlreadyPicked()) {
      return;
    }
    if (control.screenIndex().states().isExpanded(control.element()) != Truth.TRUE) {
      performer.click(
          query, control.input().map(InputControl::face).map(control::withElement).orElse(control));
    }
    ScreenIndex open = performer.look();
    List<Label> several = value.asAList();
    if (offers(value, open)) {
      clickOption(value);
    } else if (several.size() > 1 && several.stream().allMatch(each -> offers(each, open))) {
      clickOption(several.get(0));
      Widgets widgets = new Widgets(performer);
      several.stream().skip(1).forEach(each -> widgets.select(query, performer.find(query), each));
    } else {
      bringUpTheOption();
      clickOption(value);
    }
  }

  /** In a list of several choices, a second click would deselect the option. */
  private boolean isAlreadyPicked() {
    Element element = control.element();
    return control.isInput(ElementKind.DROPDOWN)
        && (element.text().isEmpty() || element.is(Trait.READ_ONLY))
        && shows(value, element, control.screenIndex()) == Truth.TRUE;
  }

  boolean takesText() {
    return control
        .input()
        .filter(input -> input.takesText() && !input.control().is(Trait.READ_ONLY))
        .isPresent();
  }

  /** A long list draws an option only once it is typed, or scrolled to. */
  private void bringUpTheOption() {
    performer.waiter().awaitQuiet();
    ScreenIndex now = performer.look();
    if (!offers(value, now) && takesText()) {
      performer.type(query.description(), value.text(), control.element());
      return;
    }
    Predicate<ScreenIndex> isDone = index -> offers(value, index) || !isOpen(index);
    Scroller scroller = performer.observer().scroller();
    scroller.until(
        now.screen(),
        this::scrollTheMenu,
        MOST_SCROLLS,
        screen -> isDone.test(new ScreenIndex(screen)));
  }

  private Gesture.Scroll scrollTheMenu(Screen screen) {
    Element menu = new ScreenIndex(screen).overlayFinder().openMenus().get(0).root();
    return new Gesture.Scroll(Action.Direction.DOWN, false, Optional.of(menu));
  }

  void clickOption(Label option) {
    ScreenIndex open = performer.look();
    if (control.isInput(ElementKind.FIELD) && !offers(option, open)) {
      throw performer.unknownWidget(
          query,
          "it is a field, and offers nothing with those words",
          "type the text as the field writes it.");
    }
    String absence =
        isOpen(open)
            ? "the list that opened has no such option"
            : "no list of options was seen to open";
    ElementQuery inTheList =
        ElementQuery.among(query.description(), absence, now -> options(option, now));
    // A missing option is the app's fault only once its list is known to be open.
    Interaction picked =
        performer.click(
            isOpen(open) ? inTheList.naming(Target.of(option, ElementKind.OPTION)) : inTheList);
    ScreenIndex after = performer.look();
    if (control.input().isPresent() && isOpen(after) && offers(option, after)) {
      // A list of several choices stays open. In a dialog, Escape could close the dialog too.
      String key = after.dialogs().any() ? "Tab" : "Escape";
      performer.observer().act(after.screen(), new Gesture.Press(key, Optional.empty()));
    }
    confirmShown(option);
    refuseAnotherOption(option, open);
    UnconfirmedSelections selections = performer.selections();
    selections.add(
        performer.couldNot(query), control.screenIndex(), picked.element(), after.screen());
    selections.requireAnAnswerFrom(performer.nextSteps());
  }

  /** "Guinea-Bissau" has the word "Guinea", and is another entry of the list. */
  private void refuseAnotherOption(Label option, ScreenIndex open) {
    ScreenIndex now = performer.look();
    String shown = control.on(now).map(dropdown -> now.values().of(dropdown).text()).orElse("");
    if (control.input().isPresent()
        && !shown.isEmpty()
        && !LabelMatcher.matchesWhole(option, shown)
        && offers(Label.quoted(shown), open)) {
      throw performer.failed(
          query,
          "it shows another option, " + Words.quote(shown),
          "check that a person could choose it.");
    }
  }

  private static boolean isOpen(ScreenIndex now) {
    return !now.overlayFinder().openMenus().isEmpty();
  }

  boolean offers(Label option, ScreenIndex now) {
    return !options(option, now).isEmpty();
  }

  /** An option's texts: in a list of choices, or else in any control that is new on the screen. */
  private List<Element> options(Label option, ScreenIndex now) {
    Screen screen = now.screen();
    Set<String> old = control.screen().elements().stream().map(Element::id).collect(toSet());
    Set<Element> inMenus =
        now.overlayFinder().openMenus().stream()
            .flatMap(menu -> menu.elements().stream())
            .collect(toSet());
    Set<Element> shownAsValues =
        now.inputs().all().stream()
            .filter(input -> !input.noun().isToggle())
            .flatMap(input -> now.inputs().valueRuns(input).stream())
            .collect(toSet());
    List<Element> texts =
        LabelMatcher.wholeTexts(option, screen.elements()).stream()
            .filter(run -> now.actionability().isActionable(run) && !shownAsValues.contains(run))
            .toList();
    Predicate<Element> isNew = run -> !old.contains(run.id());
    Predicate<Element> isListed =
        isNew.and(run -> screen.isInside(run, Role.OPTION)).or(inMenus::contains);
    Predicate<Element> isNewControl = isNew.and(run -> screen.isInside(run, Element::isClickable));
    return texts.stream()
        .filter(texts.stream().anyMatch(isListed) ? isListed : isNewControl)
        .toList();
  }
}
