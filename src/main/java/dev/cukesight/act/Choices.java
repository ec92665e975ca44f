package dev.cukesight.act;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.Cause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.Input;
import dev.cukesight.find.Located;
import dev.cukesight.find.Locator;
import dev.cukesight.find.RadioGroups;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.States;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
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
record Choices(Actor actor) {
  private static final Pattern PICKER = Pattern.compile("\\b(\\w*picker|spinner|input number)\\b");
  private static final Set<String> ON =
      Set.of("on", "yes", "true", "checked", "ticked", "enabled", "是", "开");
  private static final Set<String> OFF =
      Set.of("off", "no", "false", "unchecked", "unticked", "disabled", "否", "关", "");

  void tick(Action.Tick tick) {
    eachOf(tick.target(), Locator::toTick)
        .forEach(
            target -> {
              Aim aim =
                  Aim.at(target, new Action.Tick(target, tick.on()).describe(), Locator::toTick)
                      .or(screenIndex -> pressable(target, screenIndex));
              tick(aim, actor.findEvenIfDisabled(aim), tick.on(), target);
            });
  }

  void tick(Aim aim, Spotted toggle, boolean on, Target target) {
    States states = new States(toggle.screenIndex());
    if (states.isSelected(toggle.element()) == Truth.of(on)) {
      return;
    }
    Acted acted =
        actor.click(
            aim, states.isDisabled(toggle.element()) == Truth.TRUE ? actor.find(aim) : toggle);
    // An app may remove a control once it is used, so only one that is still there can disagree.
    actor.confirm(
        aim,
        "the control did not change to that",
        screenIndex ->
            again(acted, aim, target, screenIndex)
                .map(now -> new States(screenIndex).isSelected(now))
                .map(selected -> on ? selected : selected.not())
                .orElse(Truth.TRUE));
  }

  /** A redrawn control is found again by its label; by its place, another could be taken for it. */
  private static Optional<Element> again(
      Acted acted, Aim aim, Target target, ScreenIndex screenIndex) {
    boolean labelled =
        target.ordinal() == 0
            && !(target.label().isEmpty()
                && target.scope().filter(scope -> !scope.place().label().isEmpty()).isEmpty());
    return screenIndex
        .screen()
        .byId(acted.element().id())
        .or(
            () ->
                labelled && aim.finder().apply(screenIndex) instanceof Located.Found redrawn
                    ? Optional.of(redrawn.element())
                    : Optional.empty());
  }

  /** A button that stays pressed. */
  private static Located pressable(Target target, ScreenIndex screenIndex) {
    return new Locator(target, screenIndex).toClick() instanceof Located.Found found
            && (found.element().is(Trait.SELECTED) || found.element().is(Trait.UNSELECTED))
        ? found
        : new Located.Missing("");
  }

  /** "Email and SMS" is two things, unless it is one label. */
  private List<Target> eachOf(Target target, Function<Locator, Located> purpose) {
    List<Target> parts = target.label().asAList().stream().map(target::with).toList();
    if (parts.size() == 1) {
      return List.of(target);
    }
    ScreenIndex screenIndex = new ScreenIndex(actor.observer().settle());
    Predicate<Target> isThere =
        each -> !(purpose.apply(new Locator(each, screenIndex)) instanceof Located.Missing);
    return !isThere.test(target) && parts.stream().allMatch(isThere) ? parts : List.of(target);
  }

  void choose(Action.Choose choose) {
    for (Target target : eachOf(choose.target(), Locator::toClick)) {
      Target inAMenu = target.within(Optional.of(Scope.in(Target.any(Noun.MENU))));
      Aim byAnyMeans =
          Aim.at(target, choose.describe(), Locator::toTick)
              .or(screenIndex -> new Locator(target, screenIndex).toClick())
              .or(screenIndex -> Dropdowns.offering(target.label(), screenIndex));
      Aim aim =
          new Aim(
              choose.describe(),
              screenIndex ->
                  Dropdowns.isOneOpen(screenIndex)
                          && new Locator(inAMenu, screenIndex).toClick()
                              instanceof Located.Found found
                      ? found
                      : byAnyMeans.finder().apply(screenIndex),
              byAnyMeans.target());
      Spotted spotted = actor.find(aim);
      Optional<Input> input = spotted.input();
      if (input.filter(found -> found.noun().isToggle()).isPresent()) {
        tick(aim, spotted, true, target);
      } else if (input
          .filter(
              found ->
                  found.control().is(Trait.NATIVE_LIST)
                      && !found.label().equalsIgnoreCase(target.label().text()))
          .isPresent()) {
        new Dropdowns(actor).select(aim, spotted, target.label());
      } else {
        actor.click(aim, spotted);
      }
    }
  }

  void select(Action.Select select) {
    Target holder = select.target();
    Target option = Target.of(select.option(), Noun.ANY).within(Optional.of(Scope.in(holder)));
    Function<ScreenIndex, Located> asAnInput =
        screenIndex ->
            holder.noun().isRegion() && holder.label().isEmpty()
                ? new Located.Missing("there is none")
                : new Locator(holder, screenIndex).toFill();
    // A checkbox with the holder's label comes last: the options may be in the group that it heads.
    Aim aim =
        new Aim(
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
    Spotted spotted = actor.find(aim);
    if (spotted.input().filter(input -> input.noun().isToggle()).isPresent()) {
      boolean isTheOption =
          new Locator(option, spotted.screenIndex())
              .toTick()
              .elements()
              .contains(spotted.input().get().control());
      tick(
          aim,
          spotted,
          isTheOption || isOn(aim, spotted.input().get(), select.option()),
          isTheOption ? option : holder);
    } else if (spotted.input().isEmpty()
        && new Locator(option, spotted.screenIndex())
            .toClick()
            .equals(new Located.Found(spotted.element()))) {
      actor.click(aim, spotted);
    } else {
      new Dropdowns(actor).select(aim, spotted, select.option());
    }
  }

  private static Located unlessAToggle(Located located, ScreenIndex screenIndex) {
    return located instanceof Located.Found found
            && screenIndex
                .inputs()
                .at(found.element())
                .filter(input -> input.noun().isToggle())
                .isPresent()
        ? new Located.Missing("")
        : located;
  }

  /** A toggle's values are "on" and "off", in their several words, and its own label. */
  private boolean isOn(Aim aim, Input toggle, Label value) {
    String word = Words.normalise(value.text());
    boolean on = ON.contains(word) || toggle.answersTo(value);
    if (!on && !OFF.contains(word)) {
      throw cannotBe(aim, toggle.noun(), value);
    }
    return on;
  }

  private StepUndecided cannotBe(Aim aim, Noun noun, Label value) {
    return new StepUndecided(
        Cause.UNKNOWN_WIDGET,
        actor.couldNot(aim),
        "it is a %s, which cannot be %s".formatted(noun.word(), value),
        "give a slider a number, and a checkbox \"on\" or \"off\".");
  }

  private static Located radio(Label option, Target group, ScreenIndex screenIndex) {
    return Located.among(
        new RadioGroups(screenIndex)
            .radiosOf(group).stream()
                .filter(radio -> radio.answersTo(option))
                .map(Input::control)
                .toList(),
        "");
  }

  /** Returns the typing, if the control was a field. */
  Optional<Acted> fill(Action.Fill fill) {
    Target target = fill.target();
    Label value = Label.quoted(fill.value());
    Aim aim =
        Aim.at(target, "set " + target.describe(), Locator::toFill)
            .or(screenIndex -> radio(value, target, screenIndex));
    Spotted spotted = actor.find(aim);
    Noun noun = spotted.input().map(Input::noun).orElse(Noun.FIELD);
    String word = Words.normalise(fill.value());
    if (noun.isToggle()) {
      tick(aim, spotted, isOn(aim, spotted.input().orElseThrow(), value), target);
    } else if (noun == Noun.SLIDER && word.matches("-?\\d+(\\.\\d+)?%?")) {
      slide(aim, spotted, Double.parseDouble(word.replace("%", "")));
    } else if (noun == Noun.DROPDOWN && !word.isEmpty()) {
      return new Dropdowns(actor).selectOrType(aim, spotted, value);
    } else if (noun == Noun.FIELD || noun == Noun.DROPDOWN) {
      Acted typed = actor.type(aim, spotted, fill.value());
      // A picker takes what is typed only once it is left.
      if (spotted
          .screen()
          .lineage(spotted.element())
          .limit(4)
          .anyMatch(box -> box.hintsAt(PICKER))) {
        actor.observer().act(new Gesture.Press("Tab", Optional.empty()));
      }
      return Optional.of(typed);
    } else {
      throw cannotBe(aim, noun, value);
    }
    return Optional.empty();
  }

  private void slide(Aim aim, Spotted slider, double value) {
    Element moved =
        actor.perform(aim, slider, element -> new Gesture.Slide(element, value)).element();
    actor.confirm(
        aim,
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
