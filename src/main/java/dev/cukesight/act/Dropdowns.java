package dev.cukesight.act;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.DisplayedValueReader;
import dev.cukesight.find.ElementStateReader;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.LabelMatcher;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.DateInputs;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Picks an option of a dropdown or a menu, however it is built. */
record Dropdowns(ActionPerformer actor) {
  private static final int MOST_SCROLLS = 40;

  /** The native lists that have an option. */
  static LocatorResult offering(Label option, ScreenIndex screenIndex) {
    return LocatorResult.among(
        screenIndex
            .actionability()
            .actionableAmong(
                screenIndex.screen().elements().stream()
                    .filter(e -> e.offers(option.text()))
                    .toList()),
        "");
  }

  static boolean isOneOpen(ScreenIndex screenIndex) {
    return !screenIndex.overlayFinder().openMenus().isEmpty();
  }

  /** A field that only suggests takes any text. */
  Optional<Interaction> selectOrType(ElementQuery query, ResolvedElement dropdown, Label value) {
    InputControl input = dropdown.input().orElseThrow();
    if (!input.takesText() || input.control().is(Trait.READ_ONLY)) {
      select(query, dropdown, value);
      return Optional.empty();
    }
    Interaction typed = actor.type(query, dropdown, value.text());
    actor.observer().awaitQuiet();
    ScreenIndex now = new ScreenIndex(actor.observer().look());
    if (!options(value, dropdown, now).isEmpty()) {
      pick(query, dropdown, value);
      return Optional.empty();
    }
    return Optional.of(typed);
  }

  void select(ElementQuery query, ResolvedElement dropdown, Label option) {
    actor
        .observer()
        .asOneGesture(
            new Gesture.Choose(dropdown.element(), option.text()),
            () -> {
              selectAndConfirm(query, dropdown, option);
              return option;
            });
  }

  private void selectAndConfirm(ElementQuery query, ResolvedElement dropdown, Label option) {
    Optional<LocalDate> date =
        DateInputs.dateIn(option.text())
            .filter(
                day ->
                    dropdown.element().role() == Role.FIELD
                        && dropdown
                            .screen()
                            .lineage(dropdown.element())
                            .limit(6)
                            .anyMatch(box -> box.hints().matches(".*(date|picker|calendar).*")));
    if (date.isPresent()) {
      if (DateInputs.isDateField(dropdown.element()) && !dropdown.element().is(Trait.READ_ONLY)) {
        actor.type(query, dropdown, date.get().toString());
      } else {
        new Calendars(actor).pick(query, dropdown, date.get());
      }
      return;
    }
    if (dropdown.element().is(Trait.NATIVE_LIST)) {
      selectNative(query, dropdown, option);
      return;
    }
    // In a list of several choices, a second click would take it out again.
    if (dropdown.input().isPresent()
        && shows(option, dropdown, dropdown.screenIndex()) == Truth.TRUE
        && dropdown.input().get().noun() == ElementKind.DROPDOWN
        && (dropdown.element().text().isEmpty() || dropdown.element().is(Trait.READ_ONLY))) {
      return;
    }
    if (new ElementStateReader(dropdown.screenIndex()).isExpanded(dropdown.element())
        != Truth.TRUE) {
      actor.click(
          query,
          dropdown.withElement(
              dropdown.input().map(InputControl::face).orElse(dropdown.element())));
    }
    List<Label> wanted = option.asAList();
    ScreenIndex open = new ScreenIndex(actor.observer().look());
    if (wanted.size() > 1
        && options(option, dropdown, open).isEmpty()
        && wanted.stream().noneMatch(each -> options(each, dropdown, open).isEmpty())) {
      pick(query, dropdown, wanted.get(0));
      wanted.stream().skip(1).forEach(each -> select(query, actor.find(query), each));
      return;
    }
    if (options(option, dropdown, open).isEmpty()) {
      actor.observer().awaitQuiet();
      seek(query, dropdown, option);
    }
    pick(query, dropdown, option);
  }

  private void selectNative(ElementQuery query, ResolvedElement dropdown, Label wanted) {
    List<String> options = dropdown.element().text().lines().toList();
    List<String> named =
        options.stream()
            .filter(each -> LabelMatcher.matchesWhole(wanted, each))
            .distinct()
            .toList();
    boolean listed = dropdown.element().offers(wanted.text());
    if (!listed
        && named.size() != 1
        && options.stream().anyMatch(each -> Words.contains(each, wanted.text()))) {
      throw new StepUndecided(
          EscalationCause.NOT_MADE_OUT,
          actor.couldNot(query),
          "no option is called just that; it has "
              + options.stream()
                  .filter(each -> Words.contains(each, wanted.text()))
                  .limit(5)
                  .map(Words::quote)
                  .collect(joining(", ")),
          "quote the whole option.");
    }
    Label option = listed || named.size() != 1 ? wanted : Label.quoted(named.get(0));
    Interaction interaction =
        actor.perform(query, dropdown, list -> new Gesture.Choose(list, option.text()));
    if (!wasHandedOn(option, interaction)) {
      confirm(query, dropdown, option);
    }
  }

  /** A list such as "Add a topping" acts on the choice and empties itself. */
  private static boolean wasHandedOn(Label option, Interaction interaction) {
    Function<Screen, List<TextPassage>> saying =
        screen ->
            TextPassage.in(screen.elements()).stream()
                .filter(
                    passage ->
                        Words.contains(passage.text(), option.text())
                            && !MessageTone.readsAsError(passage.text()))
                .toList();
    return saying.apply(interaction.after()).size() > saying.apply(interaction.before()).size()
        && interaction
            .after()
            .byId(interaction.element().id())
            .filter(
                list ->
                    interaction
                        .after()
                        .textOf(list)
                        .equals(list.text().lines().findFirst().orElse("")))
            .isPresent();
  }

  /** A long list draws an option only once it is typed, or scrolled to. */
  private void seek(ElementQuery query, ResolvedElement dropdown, Label option) {
    ScreenObserver observer = actor.observer();
    ScreenIndex now = new ScreenIndex(observer.look());
    if (options(option, dropdown, now).isEmpty()
        && dropdown
            .input()
            .filter(input -> input.takesText() && !input.control().is(Trait.READ_ONLY))
            .isPresent()) {
      actor.type(query.description(), option.text(), dropdown.element());
      return;
    }
    for (int scrolls = 0;
        scrolls < MOST_SCROLLS && options(option, dropdown, now).isEmpty() && isOneOpen(now);
        scrolls++) {
      Screen before = now.screen();
      now =
          new ScreenIndex(
              observer
                  .act(
                      before,
                      new Gesture.Scroll(
                          Action.Direction.DOWN,
                          false,
                          Optional.of(now.overlayFinder().openMenus().get(0).root())))
                  .orElse(before));
      if (now.screen().appearance().equals(before.appearance())) {
        return;
      }
    }
  }

  private void pick(ElementQuery query, ResolvedElement dropdown, Label option) {
    ScreenIndex open = new ScreenIndex(actor.observer().look());
    if (dropdown.input().filter(input -> input.noun() == ElementKind.FIELD).isPresent()
        && options(option, dropdown, open).isEmpty()) {
      throw new StepUndecided(
          EscalationCause.UNKNOWN_WIDGET,
          actor.couldNot(query),
          "it is a field, and offers nothing with those words",
          "type the text as the field writes it.");
    }
    ElementQuery ofTheOption =
        ElementQuery.among(
            query.description(),
            isOneOpen(open)
                ? "the list that opened has no such option"
                : "no list of options was seen to open",
            screenIndex -> options(option, dropdown, screenIndex));
    // A missing option is the app's fault only once its list is known to be open.
    Interaction picked =
        actor.click(
            isOneOpen(open)
                ? ofTheOption.naming(Target.of(option, ElementKind.OPTION))
                : ofTheOption);
    ScreenObserver observer = actor.observer();
    ScreenIndex after = new ScreenIndex(observer.look());
    if (dropdown.input().isPresent()
        && isOneOpen(after)
        && !options(option, dropdown, after).isEmpty()) {
      // A list of several choices stays open. In a dialog, Escape could close that too.
      observer.act(
          after.screen(),
          new Gesture.Press(
              OverlayDetector.dialogsOn(after.screen()).isEmpty() ? "Escape" : "Tab",
              Optional.empty()));
    }
    confirm(query, dropdown, option);
    refuseAnotherOption(query, dropdown, option, open);
    actor.picked(query, dropdown, picked.element(), after.screen());
  }

  /**
   * The texts that say it, in a list of choices or in whatever has appeared since the dropdown was
   * found.
   */
  private static List<Element> options(
      Label option, ResolvedElement dropdown, ScreenIndex screenIndex) {
    Screen screen = screenIndex.screen();
    Set<String> old = dropdown.screen().elements().stream().map(Element::id).collect(toSet());
    Set<Element> inMenus =
        screenIndex.overlayFinder().openMenus().stream()
            .flatMap(menu -> menu.elements().stream())
            .collect(toSet());
    Set<Element> shown =
        screenIndex.inputs().all().stream()
            .flatMap(
                input ->
                    input.noun().isToggle()
                        ? Stream.empty()
                        : screenIndex.inputs().valueRuns(input).stream())
            .collect(toSet());
    List<Element> texts =
        screenIndex
            .actionability()
            .actionableAmong(LabelMatcher.matchingTexts(option, screen.elements(), false))
            .stream()
            .filter(run -> !shown.contains(run))
            .toList();
    List<Element> listed =
        texts.stream()
            .filter(
                run ->
                    inMenus.contains(run)
                        || (!old.contains(run.id())
                            && screen.lineage(run).anyMatch(e -> e.role() == Role.OPTION)))
            .toList();
    return listed.isEmpty()
        ? texts.stream()
            .filter(
                run ->
                    !old.contains(run.id()) && screen.lineage(run).anyMatch(Element::isClickable))
            .toList()
        : listed;
  }

  /** "Guinea-Bissau" has the word "Guinea", and is another entry of the list. */
  private void refuseAnotherOption(
      ElementQuery query, ResolvedElement dropdown, Label option, ScreenIndex open) {
    ScreenIndex now = new ScreenIndex(actor.observer().look());
    now.screen()
        .byId(dropdown.element().id())
        .filter(control -> dropdown.input().isPresent())
        .map(control -> new DisplayedValueReader(now).of(control).text())
        .filter(
            shown ->
                !shown.isEmpty()
                    && !LabelMatcher.matchesWhole(option, shown)
                    && !options(Label.quoted(shown), dropdown, open).isEmpty())
        .ifPresent(
            shown -> {
              throw new StepFailed(
                  actor.couldNot(query),
                  "it shows another option, " + Words.quote(shown),
                  "check that a person could choose it.");
            });
  }

  /** A menu's button keeps its own label; a dropdown shows the choice. */
  private void confirm(ElementQuery query, ResolvedElement dropdown, Label option) {
    if (dropdown.input().isPresent()) {
      actor.confirm(
          query,
          "the control did not change to that",
          screenIndex -> {
            ResolvedElement now =
                screenIndex.screen().byId(dropdown.element().id()).isPresent()
                        || !(query.finder().apply(screenIndex)
                            instanceof LocatorResult.Found redrawn)
                    ? dropdown
                    : dropdown.withElement(redrawn.element());
            return screenIndex.screen().byId(now.element().id()).isEmpty()
                ? Truth.TRUE
                : shows(option, now, screenIndex);
          });
    }
  }

  private static Truth shows(Label option, ResolvedElement dropdown, ScreenIndex screenIndex) {
    List<String> parts =
        screenIndex
            .screen()
            .byId(dropdown.element().id())
            .map(control -> new DisplayedValueReader(screenIndex).of(control).parts())
            .orElse(List.of());
    boolean whole =
        parts.stream()
            .flatMap(DisplayedValue::choicesIn)
            .anyMatch(part -> Words.label(part).equals(Words.label(option.text())));
    boolean changed =
        !parts.equals(
            dropdown
                .screen()
                .byId(dropdown.element().id())
                .map(
                    control -> new DisplayedValueReader(dropdown.screenIndex()).of(control).parts())
                .orElse(List.of()));
    // It may show the choice in other words, or as "3 selected".
    return Truth.fromBounds(
        whole || (changed && Words.contains(String.join(" ", parts), option.text())), changed);
  }
}
