package dev.cukesight.act;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ElementStateReader;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.RadioGroupFinder;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;

/** Leaves a checkbox, a dropdown or a slider as a step wants it, and confirms that it is. */
record Choices(ActionPerformer actor) {
  private static final Pattern PICKER = Pattern.compile("\\b(\\w*picker|spinner|input number)\\b");
  private static final Set<String> ON =
      Set.of("on", "yes", "true", "checked", "ticked", "enabled", "是", "开");
  private static final Set<String> OFF =
      Set.of("off", "no", "false", "unchecked", "unticked", "disabled", "否", "关", "");

  void tick(Action.Tick tick) {
    eachOf(tick.target(), Locator::toTick)
        .forEach(
            target -> {
              ElementQuery query =
                  ElementQuery.at(
                          target, new Action.Tick(target, tick.on()).describe(), Locator::toTick)
                      .or(screenIndex -> pressable(target, screenIndex));
              tick(query, actor.findEvenIfDisabled(query), tick.on(), target);
            });
  }

  void tick(ElementQuery query, ResolvedElement toggle, boolean on, Target target) {
    ElementStateReader states = new ElementStateReader(toggle.screenIndex());
    if (states.isSelected(toggle.element()) == Truth.of(on)) {
      return;
    }
    Interaction interaction =
        actor.click(
            query, states.isDisabled(toggle.element()) == Truth.TRUE ? actor.find(query) : toggle);
    // An app may remove a control once it is used, so only one that is still there can disagree.
    actor.confirm(
        query,
        "the control did not change to that",
        screenIndex ->
            again(interaction, query, target, screenIndex)
                .map(now -> new ElementStateReader(screenIndex).isSelected(now))
                .map(selected -> on ? selected : selected.not())
                .orElse(Truth.TRUE));
  }

  /** A redrawn control is found again by its label; by its place, another could be taken for it. */
  private static Optional<Element> again(
      Interaction interaction, ElementQuery query, Target target, ScreenIndex screenIndex) {
    boolean labelled =
        target.ordinal() == 0
            && !(target.label().isEmpty()
                && target.scope().filter(scope -> !scope.place().label().isEmpty()).isEmpty());
    return screenIndex
        .screen()
        .byId(interaction.element().id())
        .or(
            () ->
                labelled && query.finder().apply(screenIndex) instanceof LocatorResult.Found redrawn
                    ? Optional.of(redrawn.element())
                    : Optional.empty());
  }

  /** A button that stays pressed. */
  private static LocatorResult pressable(Target target, ScreenIndex screenIndex) {
    return new Locator(target, screenIndex).toClick() instanceof LocatorResult.Found found
            && (found.element().is(Trait.SELECTED) || found.element().is(Trait.UNSELECTED))
        ? found
        : new LocatorResult.Missing("");
  }

  /** "Email and SMS" is two things, unless it is one label. */
  private List<Target> eachOf(Target target, Function<Locator, LocatorResult> purpose) {
    List<Target> parts = target.label().asAList().stream().map(target::with).toList();
    if (parts.size() == 1) {
      return List.of(target);
    }
    ScreenIndex screenIndex = new ScreenIndex(actor.observer().settle());
    Predicate<Target> isThere =
        each -> !(purpose.apply(new Locator(each, screenIndex)) instanceof LocatorResult.Missing);
    return !isThere.test(target) && parts.stream().allMatch(isThere) ? parts : List.of(target);
  }

  void choose(Action.Choose choose) {
    for (Target target : eachOf(choose.target(), Locator::toClick)) {
      Target inAMenu = target.within(Optional.of(Scope.in(Target.any(ElementKind.MENU))));
      ElementQuery byAnyMeans =
          ElementQuery.at(target, choose.describe(), Locator::toTick)
              .or(screenIndex -> new Locator(target, screenIndex).toClick())
              .or(screenIndex -> Dropdowns.offering(target.label(), screenIndex));
      ElementQuery query =
          new ElementQuery(
              choose.describe(),
              screenIndex ->
                  Dropdowns.isOneOpen(screenIndex)
                          && new Locator(inAMenu, screenIndex).toClick()
                              instanceof LocatorResult.Found found
                      ? found
                      : byAnyMeans.finder().apply(screenIndex),
              byAnyMeans.target());
      ResolvedElement resolved = actor.find(query);
      Optional<InputControl> input = resolved.input();
      if (input.filter(found -> found.noun().isToggle()).isPresent()) {
        tick(query, resolved, true, target);
      } else if (input
          .filter(
              found ->
                  found.control().is(Trait.NATIVE_LIST)
                      && !found.label().equalsIgnoreCase(target.label().text()))
          .isPresent()) {
        new Dropdowns(actor).select(query, resolved, target.label());
      } else {
        actor.click(query, resolved);
      }
    }
  }

  void select(Action.Select select) {
    Target holder = select.target();
    Target option =
        Target.of(select.option(), ElementKind.ANY).within(Optional.of(Scope.in(holder)));
    Function<ScreenIndex, LocatorResult> asAnInput =
        screenIndex ->
            holder.noun().isRegion() && holder.label().isEmpty()
                ? new LocatorResult.Missing("there is none")
                : new Locator(holder, screenIndex).toFill();
    // A checkbox with the holder's label comes last: the options may be in the group that it heads.
    ElementQuery query =
        new ElementQuery(
                select.describe(),
                screenIndex -> unlessAToggle(asAnInput.apply(screenIndex), screenIndex),
                Optional.of(holder))
            .or(screenIndex -> radio(select.option(), holder, screenIndex))
            .or(screenIndex -> new Locator(option, screenIndex).toTick())
            .or(screenIndex -> new Locator(option, screenIndex).toClick())
            .or(asAnInput)
            .or(
                screenIndex ->
                    holder.label().isEmpty()
                        ? Dropdowns.offering(select.option(), screenIndex)
                        : new Locator(holder, screenIndex).toClick());
    ResolvedElement resolved = actor.find(query);
    if (resolved.input().filter(input -> input.noun().isToggle()).isPresent()) {
      boolean isTheOption =
          new Locator(option, resolved.screenIndex())
              .toTick()
              .elements()
              .contains(resolved.input().get().control());
      tick(
          query,
          resolved,
          isTheOption || isOn(query, resolved.input().get(), select.option()),
          isTheOption ? option : holder);
    } else if (resolved.input().isEmpty()
        && new Locator(option, resolved.screenIndex())
            .toClick()
            .equals(new LocatorResult.Found(resolved.element()))) {
      actor.click(query, resolved);
    } else {
      new Dropdowns(actor).select(query, resolved, select.option());
    }
  }

  private static LocatorResult unlessAToggle(LocatorResult located, ScreenIndex screenIndex) {
    return located instanceof LocatorResult.Found found
            && screenIndex
                .inputs()
                .at(found.element())
                .filter(input -> input.noun().isToggle())
                .isPresent()
        ? new LocatorResult.Missing("")
        : located;
  }

  /** A toggle's values are "on" and "off", in their several words, and its own label. */
  private boolean isOn(ElementQuery query, InputControl toggle, Label value) {
    String word = Words.normalise(value.text());
    boolean on = ON.contains(word) || toggle.hasLabel(value);
    if (!on && !OFF.contains(word)) {
      throw cannotBe(query, toggle.noun(), value);
    }
    return on;
  }

  private StepUndecided cannotBe(ElementQuery query, ElementKind noun, Label value) {
    return new StepUndecided(
        EscalationCause.UNKNOWN_WIDGET,
        actor.couldNot(query),
        "it is a %s, which cannot be %s".formatted(noun.word(), value),
        "give a slider a number, and a checkbox \"on\" or \"off\".");
  }

  private static LocatorResult radio(Label option, Target group, ScreenIndex screenIndex) {
    return LocatorResult.among(
        new RadioGroupFinder(screenIndex)
            .radiosOf(group).stream()
                .filter(radio -> radio.hasLabel(option))
                .map(InputControl::control)
                .toList(),
        "");
  }

  /** Returns the typing, if the control was a field. */
  Optional<Interaction> fill(Action.Fill fill) {
    Target target = fill.target();
    Label value = Label.quoted(fill.value());
    ElementQuery query =
        ElementQuery.at(target, "set " + target.describe(), Locator::toFill)
            .or(screenIndex -> radio(value, target, screenIndex));
    ResolvedElement resolved = actor.find(query);
    ElementKind noun = resolved.input().map(InputControl::noun).orElse(ElementKind.FIELD);
    String word = Words.normalise(fill.value());
    if (noun.isToggle()) {
      tick(query, resolved, isOn(query, resolved.input().orElseThrow(), value), target);
    } else if (noun == ElementKind.SLIDER && word.matches("-?\\d+(\\.\\d+)?%?")) {
      slide(query, resolved, Double.parseDouble(word.replace("%", "")));
    } else if (noun == ElementKind.DROPDOWN && !word.isEmpty()) {
      return new Dropdowns(actor).selectOrType(query, resolved, value);
    } else if (noun == ElementKind.FIELD || noun == ElementKind.DROPDOWN) {
      Interaction typed = actor.type(query, resolved, fill.value());
      // A picker takes what is typed only once it is left.
      if (resolved
          .screen()
          .lineage(resolved.element())
          .limit(4)
          .anyMatch(box -> box.hintsAt(PICKER))) {
        actor.observer().act(new Gesture.Press("Tab", Optional.empty()));
      }
      return Optional.of(typed);
    } else {
      throw cannotBe(query, noun, value);
    }
    return Optional.empty();
  }

  private void slide(ElementQuery query, ResolvedElement slider, double value) {
    Element moved =
        actor.perform(query, slider, element -> new Gesture.Slide(element, value)).element();
    actor.confirm(
        query,
        "the slider did not come to that value",
        screenIndex ->
            screenIndex
                .screen()
                .byId(moved.id())
                .map(Element::text)
                .filter(NumberUtils::isParsable)
                .map(now -> Truth.of(Double.parseDouble(now) == value))
                .orElse(Truth.UNKNOWN));
  }
}
