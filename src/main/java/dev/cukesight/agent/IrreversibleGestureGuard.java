package dev.cukesight.agent;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.ControlFinder;
import dev.cukesight.find.ElementNamer;
import dev.cukesight.find.RowMembership;
import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.IrreversibleAction;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Lets a gesture pay, delete or send only if the step's own words call for it, and only once. */
final class IrreversibleGestureGuard {
  private static final Pattern CONFIRMS =
      Pattern.compile("\\b(confirm|accept|agree|yes|ok|proceed)|确[认定]");

  /** A longer text is a title, such as "Cannot delete a draft on Safari". */
  private static final int LONGEST_LABEL_IN_WORDS = 4;

  private record MadeGesture(String signature, Screen screen, Set<String> rowNames) {}

  private final String step;
  private final Set<IrreversibleAction> calledFor = new HashSet<>();
  private final List<MadeGesture> made = new ArrayList<>();

  /** A step that only confirms calls for what the step before it asked. */
  IrreversibleGestureGuard(String step, String stepBefore) {
    this.step = step;
    QuotedParts quotes = QuotedParts.in(step);
    calledFor.addAll(IrreversibleAction.calledForBy(quotes.skeleton()));
    if (CONFIRMS.matcher(Words.normalise(step)).find()) {
      calledFor.addAll(IrreversibleAction.calledForBy(stepBefore));
    }
  }

  /** Why the gesture must not be made; empty if it may. */
  Optional<String> objectionTo(RequestedGesture gesture) {
    Set<IrreversibleAction> effects = effectsOf(gesture);
    Optional<IrreversibleAction> uncalled =
        effects.stream()
            .filter(effect -> !calledFor.contains(effect) && !isNamedInTheStep(gesture))
            .sorted()
            .findFirst();
    if (uncalled.isPresent()) {
      return Optional.of("it " + uncalled.get().word() + ", which the step does not call for");
    }
    if (effects.isEmpty()) {
      return Optional.empty();
    }
    if (isInAnotherRow(gesture)) {
      return Optional.of("it cannot be undone, and is not in the row that the step names");
    }
    return made.stream().anyMatch(earlier -> repeats(gesture, earlier))
        ? Optional.of("it cannot be undone, and has been done once")
        : Optional.empty();
  }

  /**
   * Whether the browser's own question may be answered with yes, given what it said last time, if
   * anything.
   */
  boolean mayConfirm(RequestedGesture gesture, List<String> alerts) {
    return !effectsOf(gesture).isEmpty()
        || !calledFor.isEmpty()
        || (!alerts.isEmpty()
            && alerts.stream().allMatch(alert -> IrreversibleAction.saidBy(alert).isEmpty()));
  }

  /** Choosing "Delete" from a list of actions leaves the deed to a button. */
  void noteMade(RequestedGesture gesture) {
    if (!effectsOf(gesture).isEmpty() && gesture.verb() != GestureType.SELECT) {
      made.add(
          new MadeGesture(
              signatureOf(gesture), gesture.screenIndex().screen(), rowNamesOf(gesture)));
    }
  }

  /** A confirmation is new on the screen, and another row is named by the step. */
  private boolean repeats(RequestedGesture gesture, MadeGesture earlier) {
    Set<String> rowNames = rowNamesOf(gesture);
    if (!rowNames.isEmpty()
        && !earlier.rowNames().isEmpty()
        && Collections.disjoint(rowNames, earlier.rowNames())) {
      return false;
    }
    return signatureOf(gesture).equals(earlier.signature())
        || controlOf(gesture).flatMap(control -> earlier.screen().byId(control.id())).isPresent();
  }

  private boolean isInAnotherRow(RequestedGesture gesture) {
    Screen screen = gesture.screenIndex().screen();
    List<Element> inRows =
        screen.outermost(screen.elements().stream().filter(e -> e.is(Trait.ROW)).toList()).stream()
            .flatMap(row -> screen.subtree(row).stream())
            .toList();
    String label = labelOf(gesture);
    List<String> rowsNamed =
        QuotedParts.in(step).literals().stream()
            .filter(text -> !Words.contains(label, text) && AbsenceProof.isWritten(text, inRows))
            .toList();
    return !rowsNamed.isEmpty()
        && controlOf(gesture)
            .filter(
                control ->
                    screen
                        .lineage(control)
                        .anyMatch(
                            e -> e.is(Trait.ROW) && TextPassage.in(screen.runsIn(e)).size() > 1))
            .filter(
                control ->
                    rowsNamed.stream()
                        .noneMatch(
                            text ->
                                new RowMembership(gesture.screenIndex()).belongsTo(control, text)))
            .isPresent();
  }

  private Set<String> rowNamesOf(RequestedGesture gesture) {
    return controlOf(gesture).stream()
        .flatMap(control -> new ElementNamer(gesture.screenIndex()).wordsAround(control).stream())
        .filter(text -> Words.contains(step, text))
        .collect(toSet());
  }

  /** In quotes, or as its verb: "I save the page" names "Save", whatever saving does. */
  private boolean isNamedInTheStep(RequestedGesture gesture) {
    String label = Words.label(labelOf(gesture));
    return (!label.isEmpty() && Words.normalise(step).startsWith("i " + label + " "))
        || QuotedParts.in(step).literals().stream()
            .map(Words::label)
            .anyMatch(
                quoted ->
                    quoted.equals(label)
                        || (Words.contains(label, quoted)
                            && !IrreversibleAction.saidBy(quoted).isEmpty()));
  }

  private static Set<IrreversibleAction> effectsOf(RequestedGesture gesture) {
    Set<IrreversibleAction> effects = new HashSet<>(gesture.declared());
    String label = labelOf(gesture);
    boolean isATitle =
        StringUtils.split(label).length > LONGEST_LABEL_IN_WORDS
            && controlOf(gesture)
                .filter(
                    control ->
                        control.role() == Role.BUTTON
                            || gesture.screenIndex().screen().runsIn(control).isEmpty())
                .isEmpty();
    effects.addAll(
        IrreversibleAction.saidBy(isATitle ? StringUtils.substringBefore(label, " ") : label));
    if (gesture.verb() == GestureType.PRESS
        && gesture.text().endsWith("Delete")
        && focusOf(gesture).filter(e -> e.role() == Role.FIELD).isEmpty()) {
      effects.add(IrreversibleAction.DELETES);
    }
    return effects;
  }

  private static String labelOf(RequestedGesture gesture) {
    if (gesture.verb() == GestureType.SELECT) {
      return gesture.text();
    }
    return controlOf(gesture)
        .map(
            control -> {
              String name = new ElementNamer(gesture.screenIndex()).nameOf(control);
              return Words.hasLetters(name)
                  ? name
                  : SavedElementDescription.markupOf(control, gesture.screenIndex().screen());
            })
        .orElse("");
  }

  private static String signatureOf(RequestedGesture gesture) {
    Screen screen = gesture.screenIndex().screen();
    return labelOf(gesture)
        + controlOf(gesture)
            .map(
                control ->
                    " "
                        + control.role()
                        + " "
                        + OverlayDetector.dialogsOn(screen).stream()
                            .anyMatch(dialog -> screen.holds(dialog.surface(), control)))
            .orElse("");
  }

  /** What the gesture sets off. Enter in a field works its form's button. */
  private static Optional<Element> controlOf(RequestedGesture gesture) {
    Screen screen = gesture.screenIndex().screen();
    boolean submits =
        gesture.verb() == GestureType.PRESS
            ? gesture.text().matches(".*(Enter|Space)")
            : (gesture.verb() == GestureType.TYPE || gesture.verb() == GestureType.WRITE)
                && gesture.text().contains("\n");
    if (submits) {
      return focusOf(gesture)
          .flatMap(
              focus ->
                  focus.role() != Role.FIELD
                      ? Optional.of(focus)
                      : screen
                          .lineage(focus)
                          .filter(
                              e ->
                                  e.is(Trait.FORM)
                                      && (!focus.is(Trait.EDITOR)
                                          || gesture.text().contains("+Enter")))
                          .limit(1)
                          .flatMap(form -> screen.subtree(form).stream())
                          .filter(e -> e.is(Trait.SUBMITS))
                          .findFirst());
    }
    return gesture
        .element()
        .filter(
            element ->
                Set.of(
                        GestureType.CLICK,
                        GestureType.DOUBLE_CLICK,
                        GestureType.CONTROL_CLICK,
                        GestureType.SHIFT_CLICK,
                        GestureType.CLICK_AT,
                        GestureType.LONG_PRESS,
                        GestureType.TICK,
                        GestureType.UNTICK,
                        GestureType.SELECT,
                        GestureType.ATTACH)
                    .contains(gesture.verb()))
        .map(new ControlFinder(gesture.screenIndex())::clickReceiverOf)
        .filter(
            control ->
                gesture.screenIndex().inputs().at(control).isEmpty() && !control.is(Trait.ROW));
  }

  private static Optional<Element> focusOf(RequestedGesture gesture) {
    return gesture
        .element()
        .or(
            () ->
                gesture.screenIndex().screen().elements().stream()
                    .filter(e -> e.is(Trait.FOCUSED))
                    .findFirst());
  }
}
