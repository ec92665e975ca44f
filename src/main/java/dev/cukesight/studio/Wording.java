package dev.cukesight.studio;

import dev.cukesight.find.Input;
import dev.cukesight.find.Literals;
import dev.cukesight.find.Located;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.States;
import dev.cukesight.find.TargetPhrases;
import dev.cukesight.find.Values;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Quotes;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Makes the sentences about one spot. Each is read by the parser and located as a run would do it,
 * and counts only if that leads back to the very same thing. Empty means that none does.
 */
final class Wording {
  private final ScreenIndex screenIndex;
  private final Literals literals;
  private final Spot spot;
  private final TargetPhrases phrases;
  private final Optional<Input> input;

  Wording(ScreenIndex screenIndex, Literals literals, Spot spot) {
    this.screenIndex = screenIndex;
    this.literals = literals;
    this.spot = spot;
    this.phrases = new TargetPhrases(screenIndex, literals.secrets());
    this.input =
        screenIndex
            .inputs()
            .at(spot.element())
            .filter(found -> found.control().equals(spot.element()));
  }

  /**
   * The verb is "click" or "tap". A checkbox or switch is set instead, so that the step confirms
   * its effect.
   */
  Optional<Step> tap(String verb) {
    return input
        .filter(found -> found.noun().isToggle())
        .flatMap(this::toggle)
        .or(
            () ->
                phrases
                    .of(spot.element(), Locator::toClick)
                    .map(name -> Step.action("I " + verb + " " + name)));
  }

  private Optional<Step> toggle(Input toggle) {
    Truth on = new States(screenIndex).isSelected(toggle.control());
    if (toggle.noun() == Noun.RADIO) {
      return action(
          name -> "I choose " + name, Action.Choose.class, choose -> at(choose.target()).toTick());
    }
    String verb =
        toggle.noun() == Noun.SWITCH
            ? (on == Truth.TRUE ? "I turn off " : "I turn on ")
            : on == Truth.TRUE ? "I untick " : "I tick ";
    return on == Truth.UNKNOWN
        ? Optional.empty()
        : action(name -> verb + name, Action.Tick.class, tick -> at(tick.target()).toTick());
  }

  /** The verb is one such as "long-press" or "hover over". */
  Optional<Step> point(String verb) {
    return action(
        name -> "I " + verb + " " + name,
        Action.Point.class,
        point -> {
          Located control = at(point.target()).toClick();
          return control instanceof Located.Missing ? at(point.target()).toLookAt() : control;
        });
  }

  Optional<Step> swipe(String direction) {
    return action(
        name -> "I swipe " + direction + " on " + name,
        Action.Swipe.class,
        swipe -> located(swipe.on(), Locator::toLookAt));
  }

  Optional<Step> press(String key) {
    return action(
        name -> "I press " + key + " in " + name,
        Action.PressKey.class,
        press -> located(press.in(), Locator::toFill));
  }

  Optional<Step> type(String text) {
    if (text.isEmpty()) {
      return action(
          name -> "I clear " + name, Action.Aimed.class, clear -> at(clear.target()).toTypeInto());
    }
    return action(
        name -> "I type " + Quotes.quote(text) + " into " + name,
        Action.Type.class,
        type ->
            located(
                Optional.of(type.target())
                    .filter(target -> type.text().equals(literals.secrets().spelt(text))),
                Locator::toTypeInto));
  }

  Optional<Step> set(String value) {
    return action(
        name -> "I set " + name + " to " + Quotes.quote(value),
        Action.Fill.class,
        fill -> at(fill.target()).toFill());
  }

  Optional<Step> select(String option) {
    return literals
        .quoted(option)
        .flatMap(
            quoted ->
                action(
                    name -> "I select " + quoted + " from " + name,
                    Action.Select.class,
                    select -> at(select.target()).toFill()));
  }

  /** That it is as it is now: a text shows, an input has its value or state, a control is there. */
  Optional<Step> check() {
    if (screenIndex.screen().subtree(spot.element()).stream().anyMatch(e -> e.is(Trait.MASKED))) {
      return Optional.empty();
    }
    if (input.isPresent()) {
      return input.get().noun().isToggle() ? state(input.get()) : value(input.get());
    }
    return (spot.kind().isText()
            ? Optional.of(screenIndex.passageOf(spot.element()))
            : Passage.in(screenIndex.screen().runsIn(spot.element())).stream().findFirst())
        .filter(passage -> !Literals.plain(passage.text()).isEmpty())
        .map(
            passage ->
                new Sighting(screenIndex, literals, passage)
                    .check(phrases.placesOf(spot.element())))
        .orElseGet(() -> about(" should be visible"));
  }

  private Optional<Step> state(Input toggle) {
    Truth on = new States(screenIndex).isSelected(toggle.control());
    return on == Truth.UNKNOWN
        ? Optional.empty()
        : about(
            toggle.noun() == Noun.SWITCH
                ? (on == Truth.TRUE ? " should be on" : " should be off")
                : (on == Truth.TRUE ? " should be " : " should not be ")
                    + (toggle.noun() == Noun.RADIO ? "selected" : "checked"));
  }

  private Optional<Step> value(Input holder) {
    String value = new Values(screenIndex).of(holder.control()).text();
    if (value.isBlank()) {
      return about(" should be empty");
    }
    return literals.secrets().isAPasswordField(holder.control())
        ? about(" should not be empty")
        : literals
            .quoted(value)
            .flatMap(
                quoted ->
                    about(
                        (holder.noun() == Noun.DROPDOWN
                                ? " should show "
                                : " should have the value ")
                            + quoted));
  }

  private Optional<Step> about(String predicate) {
    // Without its kind, a quoted label would be read as a text to look for.
    return first(
        name -> Step.check(name + predicate),
        step ->
            step.text().startsWith("the ")
                    && read(step) instanceof Instruction.Question question
                    && question.asExact().orElse(null) instanceof Exact.About about
                ? at(about.target()).toLookAt()
                : new Located.Missing(""));
  }

  private <A extends Action> Optional<Step> action(
      UnaryOperator<String> sentence, Class<A> kind, Function<A, Located> locate) {
    return first(
        name -> Step.action(sentence.apply(name)),
        step ->
            Optional.of(read(step))
                .filter(kind::isInstance)
                .map(kind::cast)
                .map(locate)
                .orElse(new Located.Missing("")));
  }

  private Optional<Step> first(Function<String, Step> sentence, Function<Step, Located> locate) {
    return phrases.first(spot.element(), name -> locate.apply(sentence.apply(name))).map(sentence);
  }

  private Instruction read(Step step) {
    return Parser.parse(literals.secrets().spelt(step.sentence()));
  }

  private Locator at(Target target) {
    return new Locator(target, screenIndex);
  }

  private Located located(Optional<Target> target, Function<Locator, Located> purpose) {
    return target.map(this::at).map(purpose).orElse(new Located.Missing(""));
  }
}
