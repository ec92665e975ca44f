package dev.cukesight.draft;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.ControlFinder;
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
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Truth;
import java.util.Optional;
import java.util.function.Function;
import org.apiguardian.api.API;

/**
 * Words the steps about one element. Each step is parsed and located as a run would do it, and
 * counts only if that leads back to the element. An empty result means that no wording does.
 */
@API(status = INTERNAL)
public final class StepGenerator {
  private static final LocatorResult NOT_FOUND = new LocatorResult.Missing("");

  private final PickableElement picked;
  private final ScreenIndex index;
  private final Element element;
  private final ScreenTextQuoter quoter;
  private final TargetPhraseWriter phrases;
  private final Optional<InputControl> input;

  public StepGenerator(PickableElement picked, ScreenTextQuoter quoter) {
    this.picked = picked;
    this.index = picked.index();
    this.element = picked.element();
    this.quoter = quoter;
    this.phrases = new TargetPhraseWriter(index, quoter.secrets());
    this.input = index.inputs().at(element).filter(found -> found.control().equals(element));
  }

  /**
   * The template is "click" or "tap". A checkbox or switch is set instead, so that the step
   * confirms its effect.
   */
  public Optional<DraftStep> tap(String template) {
    return input
        .filter(InputControl::isToggle)
        .flatMap(this::toggle)
        .or(() -> phrases.of(element, Locator::toClick).map(name -> DraftStep.of(template, name)));
  }

  private Optional<DraftStep> toggle(InputControl toggle) {
    if (toggle.noun() == ElementKind.RADIO) {
      return targeted("choose", "", Action.Choose.class, Locator::toTick);
    }
    return selected()
        .flatMap(on -> targeted(stateTemplate("set", !on), "", Action.Tick.class, Locator::toTick));
  }

  /** The template is one such as "long-press" or "hover". */
  public Optional<DraftStep> point(String template) {
    return targeted(
        template,
        "",
        Action.Point.class,
        at -> at.toClick() instanceof LocatorResult.Missing ? at.toInspect() : at.toClick());
  }

  public Optional<DraftStep> swipe(String template) {
    return first(
        template,
        "",
        parsed -> parsed instanceof Action.Swipe swipe ? swipe.on() : Optional.empty(),
        Locator::toInspect);
  }

  public Optional<DraftStep> press(String key) {
    return first(
        "press in",
        key,
        parsed -> parsed instanceof Action.PressKey press ? press.in() : Optional.empty(),
        Locator::toFill);
  }

  public Optional<DraftStep> type(String text) {
    if (text.isEmpty()) {
      return targeted("clear", "", Action.Targeted.class, Locator::toTypeInto);
    }
    String typed = quoter.secrets().resolvePlainValues(text);
    return first(
        "type",
        QuotedParts.quote(text),
        parsed ->
            parsed instanceof Action.Type type && type.text().equals(typed)
                ? Optional.of(type.target())
                : Optional.empty(),
        Locator::toTypeInto);
  }

  public Optional<DraftStep> attach(String file) {
    return first(
        "attach",
        QuotedParts.quote(file),
        parsed -> parsed instanceof Action.Upload upload ? upload.to() : Optional.empty(),
        Locator::toClick);
  }

  public Optional<DraftStep> scrollTo() {
    return phrases.of(element, Locator::toInspect).map(name -> DraftStep.of("scroll to", name));
  }

  /** Gives the text to a field, a slider or a file input. */
  public Optional<DraftStep> enter(String text) {
    if (picked.takesAFile()) {
      return attach(text);
    }
    return picked.kind() == PickableElement.Kind.SLIDER ? set(text) : type(text);
  }

  private Optional<DraftStep> set(String value) {
    return targeted("set", QuotedParts.quote(value), Action.Fill.class, Locator::toFill);
  }

  public Optional<DraftStep> select(String option) {
    return quoter
        .quoted(option)
        .flatMap(quoted -> targeted("select", quoted, Action.Select.class, Locator::toFill));
  }

  /**
   * Checks that the element is as it is now: a text shows, an input has its value or state, a
   * control is there.
   */
  public Optional<DraftStep> check() {
    Optional<PickableElement> labelled = toggleLabelledByIt();
    if (picked.isMasked()) {
      return Optional.empty();
    } else if (labelled.isPresent()) {
      // The label shows whatever the toggle's state is.
      return new StepGenerator(labelled.get(), quoter).check();
    } else if (input.isPresent()) {
      return input.get().isToggle()
          ? selected().flatMap(on -> check(stateTemplate("check", on), ""))
          : checkValue(input.get());
    }
    Optional<TextPassage> text =
        picked.kind().isText()
            ? Optional.of(index.passageOf(element))
            : index.screen().passagesIn(element).stream().findFirst();
    return text.isEmpty() || ScreenTextQuoter.plain(text.get().text()).isEmpty()
        ? check("check visible", "")
        : new TextCheckGenerator(index, quoter, text.get()).check(phrases.placesOf(element));
  }

  private Optional<PickableElement> toggleLabelledByIt() {
    Element receiver = new ControlFinder(index).clickReceiverOf(element);
    return index
        .inputs()
        .at(receiver)
        .filter(toggle -> picked.kind().isText() && toggle.isToggle())
        .flatMap(toggle -> new PickableElementFinder(index).control(toggle.control().id()));
  }

  private Optional<DraftStep> checkValue(InputControl holder) {
    String value = index.values().of(element).text();
    if (value.isBlank() || quoter.secrets().isAPasswordField(element)) {
      return check(value.isBlank() ? "check empty" : "check not empty", "");
    }
    String template = holder.noun() == ElementKind.DROPDOWN ? "check option" : "check value";
    // A field's value is compared with its spaces.
    Optional<String> exact =
        Optional.of(picked.value(quoter)).filter(text -> picked.takesText() && !text.isEmpty());
    return quoter
        .quoted(value)
        .flatMap(quoted -> check(template, exact.map(QuotedParts::quote).orElse(quoted)));
  }

  private Optional<Boolean> selected() {
    Truth on = index.states().isSelected(element);
    return on == Truth.UNKNOWN ? Optional.empty() : Optional.of(on == Truth.TRUE);
  }

  /** Such as "check switch on". */
  private String stateTemplate(String verb, boolean on) {
    String kind =
        switch (input.orElseThrow().noun()) {
          case SWITCH -> " switch";
          case RADIO -> " radio";
          default -> " checkbox";
        };
    return verb + kind + (on ? " on" : " off");
  }

  /** The name needs its kind, as a bare quoted label would be read as a text to look for. */
  private Optional<DraftStep> check(String template, String value) {
    Function<String, LocatorResult> locate =
        name ->
            name.startsWith("the ")
                    && DraftStep.of(template, name, value).parse(quoter)
                        instanceof Instruction.Assertion assertion
                    && assertion.asCheck().orElse(null) instanceof Check.OfElement check
                ? new Locator(check.target(), index).toInspect()
                : NOT_FOUND;
    return phrases.first(element, locate).map(name -> DraftStep.of(template, name, value));
  }

  private Optional<DraftStep> targeted(
      String template,
      String value,
      Class<? extends Action.Targeted> kind,
      Function<Locator, LocatorResult> purpose) {
    return first(
        template,
        value,
        parsed ->
            kind.isInstance(parsed) ? Optional.of(kind.cast(parsed).target()) : Optional.empty(),
        purpose);
  }

  /** Fills in the template with the plainest name whose parsed target leads to the element. */
  private Optional<DraftStep> first(
      String template,
      String value,
      Function<Instruction, Optional<Target>> targetOf,
      Function<Locator, LocatorResult> purpose) {
    Function<String, LocatorResult> locate =
        name ->
            targetOf
                .apply(DraftStep.of(template, name, value).parse(quoter))
                .map(target -> purpose.apply(new Locator(target, index)))
                .orElse(NOT_FOUND);
    return phrases.first(element, locate).map(name -> DraftStep.of(template, name, value));
  }
}
