package dev.cukesight.studio;

import dev.cukesight.find.DisplayedValueReader;
import dev.cukesight.find.ElementStateReader;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.find.TargetPhraseWriter;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Makes the sentences about one spot. Each is read by the parser and located as a run would do it,
 * and counts only if that leads back to the very same thing. Empty means that none does.
 */
final class StepGenerator {
  private final ScreenIndex screenIndex;
  private final ScreenTextQuoter quoter;
  private final PickableElement spot;
  private final TargetPhraseWriter phrases;
  private final Optional<InputControl> input;

  StepGenerator(ScreenIndex screenIndex, ScreenTextQuoter quoter, PickableElement spot) {
    this.screenIndex = screenIndex;
    this.quoter = quoter;
    this.spot = spot;
    this.phrases = new TargetPhraseWriter(screenIndex, quoter.secrets());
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
  Optional<DraftStep> tap(String verb) {
    return input
        .filter(found -> found.noun().isToggle())
        .flatMap(this::toggle)
        .or(
            () ->
                phrases
                    .of(spot.element(), Locator::toClick)
                    .map(name -> DraftStep.action("I " + verb + " " + name)));
  }

  private Optional<DraftStep> toggle(InputControl toggle) {
    Truth on = new ElementStateReader(screenIndex).isSelected(toggle.control());
    if (toggle.noun() == ElementKind.RADIO) {
      return action(
          name -> "I choose " + name, Action.Choose.class, choose -> at(choose.target()).toTick());
    }
    String verb =
        toggle.noun() == ElementKind.SWITCH
            ? (on == Truth.TRUE ? "I turn off " : "I turn on ")
            : on == Truth.TRUE ? "I untick " : "I tick ";
    return on == Truth.UNKNOWN
        ? Optional.empty()
        : action(name -> verb + name, Action.Tick.class, tick -> at(tick.target()).toTick());
  }

  /** The verb is one such as "long-press" or "hover over". */
  Optional<DraftStep> point(String verb) {
    return action(
        name -> "I " + verb + " " + name,
        Action.Point.class,
        point -> {
          LocatorResult control = at(point.target()).toClick();
          return control instanceof LocatorResult.Missing
              ? at(point.target()).toInspect()
              : control;
        });
  }

  Optional<DraftStep> swipe(String direction) {
    return action(
        name -> "I swipe " + direction + " on " + name,
        Action.Swipe.class,
        swipe -> located(swipe.on(), Locator::toInspect));
  }

  Optional<DraftStep> press(String key) {
    return action(
        name -> "I press " + key + " in " + name,
        Action.PressKey.class,
        press -> located(press.in(), Locator::toFill));
  }

  Optional<DraftStep> type(String text) {
    if (text.isEmpty()) {
      return action(
          name -> "I clear " + name,
          Action.Targeted.class,
          clear -> at(clear.target()).toTypeInto());
    }
    return action(
        name -> "I type " + QuotedParts.quote(text) + " into " + name,
        Action.Type.class,
        type ->
            located(
                Optional.of(type.target())
                    .filter(
                        target -> type.text().equals(quoter.secrets().resolvePlainValues(text))),
                Locator::toTypeInto));
  }

  Optional<DraftStep> set(String value) {
    return action(
        name -> "I set " + name + " to " + QuotedParts.quote(value),
        Action.Fill.class,
        fill -> at(fill.target()).toFill());
  }

  Optional<DraftStep> select(String option) {
    return quoter
        .quoted(option)
        .flatMap(
            quoted ->
                action(
                    name -> "I select " + quoted + " from " + name,
                    Action.Select.class,
                    select -> at(select.target()).toFill()));
  }

  /** That it is as it is now: a text shows, an input has its value or state, a control is there. */
  Optional<DraftStep> check() {
    if (screenIndex.screen().subtree(spot.element()).stream().anyMatch(e -> e.is(Trait.MASKED))) {
      return Optional.empty();
    }
    if (input.isPresent()) {
      return input.get().noun().isToggle() ? state(input.get()) : value(input.get());
    }
    return (spot.kind().isText()
            ? Optional.of(screenIndex.passageOf(spot.element()))
            : TextPassage.in(screenIndex.screen().runsIn(spot.element())).stream().findFirst())
        .filter(passage -> !ScreenTextQuoter.plain(passage.text()).isEmpty())
        .map(
            passage ->
                new TextCheckGenerator(screenIndex, quoter, passage)
                    .check(phrases.placesOf(spot.element())))
        .orElseGet(() -> about(" should be visible"));
  }

  private Optional<DraftStep> state(InputControl toggle) {
    Truth on = new ElementStateReader(screenIndex).isSelected(toggle.control());
    return on == Truth.UNKNOWN
        ? Optional.empty()
        : about(
            toggle.noun() == ElementKind.SWITCH
                ? (on == Truth.TRUE ? " should be on" : " should be off")
                : (on == Truth.TRUE ? " should be " : " should not be ")
                    + (toggle.noun() == ElementKind.RADIO ? "selected" : "checked"));
  }

  private Optional<DraftStep> value(InputControl holder) {
    String value = new DisplayedValueReader(screenIndex).of(holder.control()).text();
    if (value.isBlank()) {
      return about(" should be empty");
    }
    return quoter.secrets().isAPasswordField(holder.control())
        ? about(" should not be empty")
        : quoter
            .quoted(value)
            .flatMap(
                quoted ->
                    about(
                        (holder.noun() == ElementKind.DROPDOWN
                                ? " should show "
                                : " should have the value ")
                            + quoted));
  }

  private Optional<DraftStep> about(String predicate) {
    // Without its kind, a quoted label would be read as a text to look for.
    return first(
        name -> DraftStep.check(name + predicate),
        step ->
            step.text().startsWith("the ")
                    && read(step) instanceof Instruction.Assertion assertion
                    && assertion.asCheck().orElse(null) instanceof Check.OfElement ofElement
                ? at(ofElement.target()).toInspect()
                : new LocatorResult.Missing(""));
  }

  private <A extends Action> Optional<DraftStep> action(
      UnaryOperator<String> sentence, Class<A> kind, Function<A, LocatorResult> locate) {
    return first(
        name -> DraftStep.action(sentence.apply(name)),
        step ->
            Optional.of(read(step))
                .filter(kind::isInstance)
                .map(kind::cast)
                .map(locate)
                .orElse(new LocatorResult.Missing("")));
  }

  private Optional<DraftStep> first(
      Function<String, DraftStep> sentence, Function<DraftStep, LocatorResult> locate) {
    return phrases.first(spot.element(), name -> locate.apply(sentence.apply(name))).map(sentence);
  }

  private Instruction read(DraftStep step) {
    return SentenceParser.parse(quoter.secrets().resolvePlainValues(step.sentence()));
  }

  private Locator at(Target target) {
    return new Locator(target, screenIndex);
  }

  private LocatorResult located(Optional<Target> target, Function<Locator, LocatorResult> purpose) {
    return target.map(this::at).map(purpose).orElse(new LocatorResult.Missing(""));
  }
}
