package dev.cukesight.act;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.DisplayedValueReader;
import dev.cukesight.find.IconFinder;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.LabelMatcher;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.NumberParser;
import dev.cukesight.find.PageNameMatcher;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.SortOrderChecker;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.SortOrder;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Actions on a form, a table or a file, which take a click or two. */
record Errands(ActionPerformer actor) {
  private static final Pattern ASKS_FOR_A_FILE =
      Pattern.compile("\\b(browse|choose|select|pick|attach|upload|add)\\b|选择|上传|浏览");
  private static final int SORT_STATES = 3;
  private static final Pattern SORTER = Pattern.compile("\\bsort\\w*");

  void search(Action.Search search) {
    Target field =
        Target.of(new Label("search", Label.Style.WORDS), ElementKind.FIELD).within(search.scope());
    boolean inANamedPlace =
        search
            .scope()
            .map(scope -> scope.place().label())
            .filter(label -> label.isLiteral() && !label.isEmpty())
            .isPresent();
    ElementQuery query =
        ElementQuery.at(field, search.describe(), Locator::toTypeInto)
            .or(
                screenIndex ->
                    search
                        .scope()
                        .map(scope -> new Locator(scope.place(), screenIndex).toTypeInto())
                        .orElse(new LocatorResult.Missing("")))
            .or(
                screenIndex ->
                    inANamedPlace
                        ? new LocatorResult.Missing("")
                        : new Locator(field.unscoped(), screenIndex).toTypeInto())
            .or(
                screenIndex ->
                    inANamedPlace && screenIndex.scopes().elementsIn(search.scope()).isEmpty()
                        ? new LocatorResult.Missing("")
                        : LocatorResult.among(
                            screenIndex.inputs().all().stream()
                                .filter(input -> input.noun() == ElementKind.FIELD)
                                .map(InputControl::control)
                                .toList(),
                            ""));
    ElementQuery focusedFirst =
        new ElementQuery(
            query.description(),
            screenIndex -> focusedOf(query.finder().apply(screenIndex)),
            query.target());
    actor.type(focusedFirst, actor.find(focusedFirst), search.text());
    actor.observer().act(new Gesture.Press("Enter", Optional.empty()));
  }

  /** Of several search fields, an earlier step may have put the caret into one. */
  private static LocatorResult focusedOf(LocatorResult located) {
    return located.elements().stream()
        .filter(field -> field.is(Trait.FOCUSED))
        .findFirst()
        .<LocatorResult>map(LocatorResult.Found::new)
        .orElse(located);
  }

  void goTo(Action.GoToPage page) {
    ScreenObserver observer = actor.observer();
    Label name = page.target().label();
    Predicate<ScreenIndex> isThere =
        screenIndex ->
            new PageNameMatcher(
                    screenIndex,
                    observer.device().abilities().contains(DeviceAbility.PAGES)
                        ? observer.device().title()
                        : "")
                .matches(name);
    if (!isThere.test(new ScreenIndex(observer.awaitQuiet()))) {
      ElementQuery query =
          ElementQuery.at(Target.of(name, ElementKind.LINK), page.describe(), Locator::toClick);
      ResolvedElement link = actor.find(query);
      if (link.screen()
          .lineage(link.element())
          .noneMatch(e -> e.role() == Role.LINK || e.role() == Role.TAB)) {
        throw new StepUndecided(
            EscalationCause.LOOSE_READING,
            actor.couldNot(query),
            "no link leads there",
            "open its address.");
      }
      actor.click(query, link);
    }
  }

  void nudge(Action.Increment increment) {
    ElementQuery query = ElementQuery.at(increment.target(), increment.describe(), Locator::toFill);
    ResolvedElement field = actor.find(query);
    Function<Screen, Optional<BigDecimal>> number =
        screen ->
            screen.byId(field.element().id()).flatMap(now -> NumberParser.parse(now.text(), false));
    BigDecimal start =
        number
            .apply(field.screen())
            .orElseThrow(
                () ->
                    new StepUndecided(
                        EscalationCause.UNKNOWN_WIDGET,
                        actor.couldNot(query),
                        "it holds no number",
                        "set it to the value instead."));
    Function<Screen, Double> gain =
        screen ->
            number.apply(screen).orElse(start).subtract(start).doubleValue()
                * (increment.up() ? 1 : -1);
    List<Element> group =
        field
            .screen()
            .subtree(
                field.input().map(field.screenIndex().inputs()::groupOf).orElse(field.element()));
    Optional<Element> button =
        new IconFinder(field.screen())
            .named(increment.up() ? "increase" : "decrease", group).get(1).stream().findFirst();
    double gained = 0;
    for (double before = -1;
        gained > before && (gained == 0 || gained < increment.amount());
        gained = gain.apply(actor.observer().look())) {
      before = gained;
      button.ifPresentOrElse(
          control -> actor.click(query.description(), control),
          () ->
              actor.perform(
                  query,
                  actor.find(query),
                  input ->
                      new Gesture.Press(
                          increment.up() ? "ArrowUp" : "ArrowDown", Optional.of(input))));
    }
    actor.confirm(
        query,
        "the number did not change by that",
        screenIndex ->
            Truth.of(
                increment.amount() == 0
                    ? gain.apply(screenIndex.screen()) > 0
                    : gain.apply(screenIndex.screen()) == increment.amount()));
  }

  void submit(Action.Submit submit) {
    Optional<Scope> form = Optional.of(Scope.in(submit.target()));
    actor.click(
        ElementQuery.among(
                submit.describe(),
                "it has no submit button",
                screenIndex ->
                    screenIndex
                        .actionability()
                        .actionableAmong(
                            screenIndex.scopes().elementsIn(form).stream()
                                .filter(e -> e.is(Trait.SUBMITS))
                                .toList()))
            .or(
                screenIndex ->
                    new Locator(
                            Target.of("Submit", ElementKind.BUTTON)
                                .within(
                                    submit.target().isOnlyKind(ElementKind.FORM)
                                        ? Optional.empty()
                                        : form),
                            screenIndex)
                        .toClick()));
  }

  void sort(Action.Sort sort) {
    ElementQuery query = ElementQuery.at(sort.target(), sort.describe(), Locator::toClick);
    Function<ScreenIndex, Truth> sorted =
        screenIndex ->
            SortOrderChecker.isSorted(
                new DisplayedValueReader(screenIndex).of(sort.target()), sort.order());
    for (int clicks = 0; clicks < (sort.order() == SortOrder.EITHER ? 1 : SORT_STATES); clicks++) {
      ResolvedElement heading = actor.find(query);
      List<Element> parts = heading.screen().subtree(heading.element());
      // There may be an arrow for each direction.
      List<Element> sorters =
          heading
              .screen()
              .innermost(parts.stream().filter(e -> e.isClickable() && e.hintsAt(SORTER)).toList());
      Optional<Element> control =
          sorters.isEmpty()
              ? parts.stream().filter(e -> e.isClickable() && e.role() != Role.TOGGLE).findFirst()
              : Optional.of(sorters.get(clicks % sorters.size()));
      actor.perform(query, control.map(heading::withElement).orElse(heading), Gesture.Tap::new);
      actor.observer().awaitQuiet();
      if (sorted.apply(new ScreenIndex(actor.observer().look())) == Truth.TRUE) {
        return;
      }
    }
    actor.confirm(query, "the rows did not come into that order", sorted);
  }

  void upload(Action.Upload upload, Path file) {
    if (upload.to().isEmpty()) {
      actor.observer().act(new Gesture.Attach(file, Optional.empty()));
      return;
    }
    Target target = upload.to().get();
    ElementQuery query =
        ElementQuery.at(target, upload.describe(), Locator::toClick)
            .or(screenIndex -> new Locator(target.with(ElementKind.ANY), screenIndex).toClick())
            .or(
                screenIndex ->
                    LocatorResult.among(
                        LabelMatcher.matchingTexts(
                            target.label(), screenIndex.scopes().elementsIn(target.scope()), true),
                        ""));
    ResolvedElement found = actor.find(query);
    try {
      refuseAnotherField(
          query,
          target,
          actor.perform(query, found, control -> new Gesture.Attach(file, Optional.of(control))));
    } catch (StepUndecided noInput) {
      // The input may be made only when its button is clicked.
      Element button =
          onlyButtonBeside(found)
              .filter(some -> noInput.cause().equals(Optional.of(EscalationCause.NOT_MADE_OUT)))
              .orElseThrow(() -> noInput);
      actor.perform(
          upload.describe(), button, control -> new Gesture.Attach(file, Optional.of(control)));
    }
  }

  private void refuseAnotherField(ElementQuery query, Target named, Interaction attached) {
    attached.after().elements().stream()
        .filter(
            e ->
                e.markup().inputType().equals("file")
                    && !e.id().equals(attached.element().id())
                    && !e.text().isEmpty())
        .filter(
            e ->
                attached
                    .before()
                    .byId(e.id())
                    .filter(earlier -> earlier.text().isEmpty())
                    .isPresent())
        .filter(
            e ->
                !e.name().isEmpty()
                    && !ASKS_FOR_A_FILE.matcher(Words.normalise(e.name())).find()
                    && !Words.contains(e.name(), named.label().text()))
        .findFirst()
        .ifPresent(
            other -> {
              throw new StepUndecided(
                  actor.couldNot(query),
                  "the file went to " + Words.quote(other.name()),
                  "name the field as the page does.");
            });
  }

  private static Optional<Element> onlyButtonBeside(ResolvedElement label) {
    Screen screen = label.screen();
    return screen
        .lineage(label.element())
        .limit(4)
        .map(box -> screen.subtree(box).stream().filter(e -> e.role().isControl()).toList())
        .filter(controls -> !controls.isEmpty())
        .findFirst()
        .filter(controls -> controls.size() == 1)
        .map(controls -> controls.get(0))
        .filter(
            control ->
                control.role() == Role.BUTTON
                    && ASKS_FOR_A_FILE.matcher(Words.normalise(screen.labelOf(control))).find());
  }

  void download(Action.Download download) {
    actor.observer().device().require(DeviceAbility.DOWNLOADS);
    ElementQuery query = ElementQuery.at(download.target(), download.describe(), Locator::toClick);
    actor.click(query);
    actor.confirm(
        query,
        "no file arrived",
        screenIndex -> Truth.of(!actor.observer().device().web().downloads().isEmpty()));
  }

  void follow(Action.FollowPath follow) {
    if (new Locator(follow.target(), actor.observer().settle()).toClick()
        instanceof LocatorResult.Found) {
      actor.click(follow.target());
      return;
    }
    List<Target> path = follow.path();
    path.subList(0, path.size() - 1)
        .forEach(branch -> new Panels(actor).expand(new Action.Expand(branch, true, true)));
    actor.click(path.get(path.size() - 1).unscoped());
  }
}
