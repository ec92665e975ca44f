package dev.cukesight.act;

import dev.cukesight.device.Ability;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.Cause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.Icons;
import dev.cukesight.find.Input;
import dev.cukesight.find.Labels;
import dev.cukesight.find.Located;
import dev.cukesight.find.Locator;
import dev.cukesight.find.Numbers;
import dev.cukesight.find.Ordering;
import dev.cukesight.find.PageNames;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.Values;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Order;
import dev.cukesight.phrase.Scope;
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
record Errands(Actor actor) {
  private static final Pattern ASKS_FOR_A_FILE =
      Pattern.compile("\\b(browse|choose|select|pick|attach|upload|add)\\b|选择|上传|浏览");
  private static final int SORT_STATES = 3;
  private static final Pattern SORTER = Pattern.compile("\\bsort\\w*");

  void search(Action.Search search) {
    Target field =
        Target.of(new Label("search", Label.Style.WORDS), Noun.FIELD).within(search.scope());
    boolean inANamedPlace =
        search
            .scope()
            .map(scope -> scope.place().label())
            .filter(label -> label.isLiteral() && !label.isEmpty())
            .isPresent();
    Aim aim =
        Aim.at(field, search.describe(), Locator::toTypeInto)
            .or(
                screenIndex ->
                    search
                        .scope()
                        .map(scope -> new Locator(scope.place(), screenIndex).toTypeInto())
                        .orElse(new Located.Missing("")))
            .or(
                screenIndex ->
                    inANamedPlace
                        ? new Located.Missing("")
                        : new Locator(field.unscoped(), screenIndex).toTypeInto())
            .or(
                screenIndex ->
                    inANamedPlace && screenIndex.scopes().elementsIn(search.scope()).isEmpty()
                        ? new Located.Missing("")
                        : Located.among(
                            screenIndex.inputs().all().stream()
                                .filter(input -> input.noun() == Noun.FIELD)
                                .map(Input::control)
                                .toList(),
                            ""));
    Aim focusedFirst =
        new Aim(
            aim.deed(), screenIndex -> focusedOf(aim.finder().apply(screenIndex)), aim.target());
    actor.type(focusedFirst, actor.find(focusedFirst), search.text());
    actor.observer().act(new Gesture.Press("Enter", Optional.empty()));
  }

  /** Of several search fields, an earlier step may have put the caret into one. */
  private static Located focusedOf(Located located) {
    return located.elements().stream()
        .filter(field -> field.is(Trait.FOCUSED))
        .findFirst()
        .<Located>map(Located.Found::new)
        .orElse(located);
  }

  void goTo(Action.GoToPage page) {
    Observer observer = actor.observer();
    Label name = page.target().label();
    Predicate<ScreenIndex> isThere =
        screenIndex ->
            new PageNames(
                    screenIndex,
                    observer.device().abilities().contains(Ability.PAGES)
                        ? observer.device().title()
                        : "")
                .include(name);
    if (!isThere.test(new ScreenIndex(observer.awaitQuiet()))) {
      Aim aim = Aim.at(Target.of(name, Noun.LINK), page.describe(), Locator::toClick);
      Spotted link = actor.find(aim);
      if (link.screen()
          .lineage(link.element())
          .noneMatch(e -> e.role() == Role.LINK || e.role() == Role.TAB)) {
        throw new StepUndecided(
            Cause.LOOSE_READING, actor.couldNot(aim), "no link leads there", "open its address.");
      }
      actor.click(aim, link);
    }
  }

  void nudge(Action.Nudge nudge) {
    Aim aim = Aim.at(nudge.target(), nudge.describe(), Locator::toFill);
    Spotted field = actor.find(aim);
    Function<Screen, Optional<BigDecimal>> number =
        screen -> screen.byId(field.element().id()).flatMap(now -> Numbers.in(now.text(), false));
    BigDecimal start =
        number
            .apply(field.screen())
            .orElseThrow(
                () ->
                    new StepUndecided(
                        Cause.UNKNOWN_WIDGET,
                        actor.couldNot(aim),
                        "it holds no number",
                        "set it to the value instead."));
    Function<Screen, Double> gain =
        screen ->
            number.apply(screen).orElse(start).subtract(start).doubleValue()
                * (nudge.up() ? 1 : -1);
    List<Element> group =
        field
            .screen()
            .subtree(
                field.input().map(field.screenIndex().inputs()::groupOf).orElse(field.element()));
    Optional<Element> button =
        new Icons(field.screen())
            .named(nudge.up() ? "increase" : "decrease", group).get(1).stream().findFirst();
    double gained = 0;
    for (double before = -1;
        gained > before && (gained == 0 || gained < nudge.amount());
        gained = gain.apply(actor.observer().look())) {
      before = gained;
      button.ifPresentOrElse(
          control -> actor.click(aim.deed(), control),
          () ->
              actor.perform(
                  aim,
                  actor.find(aim),
                  input ->
                      new Gesture.Press(nudge.up() ? "ArrowUp" : "ArrowDown", Optional.of(input))));
    }
    actor.confirm(
        aim,
        "the number did not change by that",
        screenIndex ->
            Truth.of(
                nudge.amount() == 0
                    ? gain.apply(screenIndex.screen()) > 0
                    : gain.apply(screenIndex.screen()) == nudge.amount()));
  }

  void submit(Action.Submit submit) {
    Optional<Scope> form = Optional.of(Scope.in(submit.target()));
    actor.click(
        Aim.among(
                submit.describe(),
                "it has no submit button",
                screenIndex ->
                    screenIndex
                        .reach()
                        .among(
                            screenIndex.scopes().elementsIn(form).stream()
                                .filter(e -> e.is(Trait.SUBMITS))
                                .toList()))
            .or(
                screenIndex ->
                    new Locator(
                            Target.of("Submit", Noun.BUTTON)
                                .within(
                                    submit.target().isJustA(Noun.FORM) ? Optional.empty() : form),
                            screenIndex)
                        .toClick()));
  }

  void sort(Action.Sort sort) {
    Aim aim = Aim.at(sort.target(), sort.describe(), Locator::toClick);
    Function<ScreenIndex, Truth> sorted =
        screenIndex -> Ordering.of(new Values(screenIndex).of(sort.target()), sort.order());
    for (int clicks = 0; clicks < (sort.order() == Order.EITHER ? 1 : SORT_STATES); clicks++) {
      Spotted heading = actor.find(aim);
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
      actor.perform(aim, control.map(heading::but).orElse(heading), Gesture.Tap::new);
      actor.observer().awaitQuiet();
      if (sorted.apply(new ScreenIndex(actor.observer().look())) == Truth.TRUE) {
        return;
      }
    }
    actor.confirm(aim, "the rows did not come into that order", sorted);
  }

  void upload(Action.Upload upload, Path file) {
    if (upload.to().isEmpty()) {
      actor.observer().act(new Gesture.Attach(file, Optional.empty()));
      return;
    }
    Target target = upload.to().get();
    Aim aim =
        Aim.at(target, upload.describe(), Locator::toClick)
            .or(screenIndex -> new Locator(target.with(Noun.ANY), screenIndex).toClick())
            .or(
                screenIndex ->
                    Located.among(
                        Labels.textsReading(
                            target.label(), screenIndex.scopes().elementsIn(target.scope()), true),
                        ""));
    Spotted found = actor.find(aim);
    try {
      refuseAnotherField(
          aim,
          target,
          actor.perform(aim, found, control -> new Gesture.Attach(file, Optional.of(control))));
    } catch (StepUndecided noInput) {
      // The input may be made only when its button is clicked.
      Element button =
          onlyButtonBeside(found)
              .filter(some -> noInput.cause().equals(Optional.of(Cause.NOT_MADE_OUT)))
              .orElseThrow(() -> noInput);
      actor.perform(
          upload.describe(), button, control -> new Gesture.Attach(file, Optional.of(control)));
    }
  }

  private void refuseAnotherField(Aim aim, Target named, Acted attached) {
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
                  actor.couldNot(aim),
                  "the file went to " + Words.quote(other.name()),
                  "name the field as the page does.");
            });
  }

  private static Optional<Element> onlyButtonBeside(Spotted label) {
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
    actor.observer().device().require(Ability.DOWNLOADS);
    Aim aim = Aim.at(download.target(), download.describe(), Locator::toClick);
    actor.click(aim);
    actor.confirm(
        aim,
        "no file arrived",
        screenIndex -> Truth.of(!actor.observer().device().web().downloads().isEmpty()));
  }

  void follow(Action.Follow follow) {
    if (new Locator(follow.target(), actor.observer().settle()).toClick()
        instanceof Located.Found) {
      actor.click(follow.target());
      return;
    }
    List<Target> path = follow.path();
    path.subList(0, path.size() - 1)
        .forEach(branch -> new Panels(actor).expand(new Action.Expand(branch, true, true)));
    actor.click(path.get(path.size() - 1).unscoped());
  }
}
