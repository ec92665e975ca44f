package dev.cukesight.agent;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.ElementNamer;
import dev.cukesight.find.RowMembership;
import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.IrreversibleAction;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Lets a gesture pay, delete or send only if the step's own words call for it, and only once. */
final class IrreversibleGestureGuard {
  private static final Pattern CONFIRMS = Lexicon.of("actions").pattern("confirming step");
  private static final String FIRST_PERSON = Lexicon.of("sentences").regex("first-person");

  private record MadeGesture(GestureEffect effect, Set<String> rowNames) {}

  private final String step;
  private final Set<IrreversibleAction> calledFor = new HashSet<>();
  private final List<MadeGesture> made = new ArrayList<>();

  /** A step that only confirms calls for whatever the step before it asked. */
  IrreversibleGestureGuard(String step, String stepBefore) {
    this.step = step;
    calledFor.addAll(IrreversibleAction.calledForBy(QuotedParts.in(step).skeleton()));
    if (CONFIRMS.matcher(Words.normalise(step)).find()) {
      calledFor.addAll(IrreversibleAction.calledForBy(stepBefore));
    }
  }

  /** Why the gesture must not be made; empty if it may be. */
  Optional<String> objectionTo(RequestedGesture gesture) {
    GestureEffect effect = GestureEffect.of(gesture);
    Set<IrreversibleAction> actions = effect.irreversibleActions();
    if (actions.isEmpty()) {
      return Optional.empty();
    }
    if (!calledFor.containsAll(actions) && !namesTheControl(Words.label(effect.label()))) {
      actions.removeAll(calledFor);
      return Optional.of(
          "it " + Collections.min(actions).word() + ", which the step does not call for");
    }
    if (isInAnotherRow(effect)) {
      return Optional.of("it cannot be undone, and is not in the row that the step names");
    }
    return made.stream().anyMatch(earlier -> repeats(effect, earlier))
        ? Optional.of("it cannot be undone, and has been done once")
        : Optional.empty();
  }

  /** Whether the browser's confirmation may be accepted, given the last gesture's alerts. */
  boolean mayConfirm(RequestedGesture gesture, List<String> alerts) {
    return !GestureEffect.of(gesture).irreversibleActions().isEmpty()
        || !calledFor.isEmpty()
        || (!alerts.isEmpty()
            && alerts.stream().allMatch(alert -> IrreversibleAction.saidBy(alert).isEmpty()));
  }

  /** Selecting "Delete" from a list does not count, as a button still has to apply it. */
  void noteMade(RequestedGesture gesture) {
    GestureEffect effect = GestureEffect.of(gesture);
    if (!effect.irreversibleActions().isEmpty() && gesture.verb() != GestureType.SELECT) {
      made.add(new MadeGesture(effect, rowNamesOf(effect)));
    }
  }

  /**
   * A confirmation's button is no repeat, as it is new on the screen. Nor is the same control in
   * another row that the step names.
   */
  private boolean repeats(GestureEffect effect, MadeGesture earlier) {
    Set<String> rowNames = rowNamesOf(effect);
    if (!rowNames.isEmpty()
        && !earlier.rowNames().isEmpty()
        && Collections.disjoint(rowNames, earlier.rowNames())) {
      return false;
    }
    Screen then = earlier.effect().gesture().screen();
    return effect.signature().equals(earlier.effect().signature())
        || effect.control().map(Element::id).flatMap(then::byId).isPresent();
  }

  private boolean isInAnotherRow(GestureEffect effect) {
    Screen screen = effect.gesture().screen();
    Optional<Element> control =
        effect
            .control()
            .filter(
                it -> screen.isInside(it, e -> SavedElementDescription.isARowOfTexts(e, screen)));
    if (control.isEmpty()) {
      return false;
    }
    List<Element> inRows = screen.where(e -> screen.isInside(e, Trait.ROW));
    List<String> rowsNamed =
        QuotedParts.in(step).literals().stream()
            .filter(
                text ->
                    !Words.contains(effect.label(), text) && AbsenceProof.isWritten(text, inRows))
            .toList();
    RowMembership rows = new RowMembership(effect.gesture().screenIndex());
    return !rowsNamed.isEmpty()
        && rowsNamed.stream().noneMatch(text -> rows.belongsTo(control.get(), text));
  }

  private Set<String> rowNamesOf(GestureEffect effect) {
    ElementNamer names = new ElementNamer(effect.gesture().screenIndex());
    return effect.control().map(names::wordsAround).orElse(List.of()).stream()
        .filter(text -> Words.contains(step, text))
        .collect(toSet());
  }

  /**
   * A step names a control in quotes, or as its verb: "I save the page" names "Save", whatever
   * saving does.
   */
  private boolean namesTheControl(String label) {
    String asTheVerb = "(?s)" + FIRST_PERSON + Pattern.quote(label) + " .*";
    Predicate<String> isTheLabel =
        quoted ->
            quoted.equals(label)
                || (Words.contains(label, quoted) && !IrreversibleAction.saidBy(quoted).isEmpty());
    return (!label.isEmpty() && Words.normalise(step).matches(asTheVerb))
        || QuotedParts.in(step).literals().stream().map(Words::label).anyMatch(isTheLabel);
  }
}
