package dev.cukesight.agent;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.find.Absence;
import dev.cukesight.find.Belonging;
import dev.cukesight.find.ControlIndex;
import dev.cukesight.find.ElementNames;
import dev.cukesight.observe.Layers;
import dev.cukesight.phrase.Quotes;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Irreversible;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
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
final class IrreversibleGuard {
  private static final Pattern CONFIRMS =
      Pattern.compile("\\b(confirm|accept|agree|yes|ok|proceed)|确[认定]");

  /** A longer text is a title, such as "Cannot delete a draft on Safari". */
  private static final int LONGEST_LABEL_IN_WORDS = 4;

  private record Made(String signature, Screen screen, Set<String> rowNames) {}

  private final String step;
  private final Set<Irreversible> calledFor = new HashSet<>();
  private final List<Made> made = new ArrayList<>();

  /** A step that only confirms calls for what the step before it asked. */
  IrreversibleGuard(String step, String stepBefore) {
    this.step = step;
    Quotes quotes = Quotes.in(step);
    calledFor.addAll(Irreversible.calledForBy(quotes.skeleton()));
    if (CONFIRMS.matcher(Words.normalise(step)).find()) {
      calledFor.addAll(Irreversible.calledForBy(stepBefore));
    }
  }

  /** Why the gesture must not be made; empty if it may. */
  Optional<String> objectionTo(ChosenGesture gesture) {
    Set<Irreversible> effects = effectsOf(gesture);
    Optional<Irreversible> uncalled =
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
  boolean mayConfirm(ChosenGesture gesture, List<String> alerts) {
    return !effectsOf(gesture).isEmpty()
        || !calledFor.isEmpty()
        || (!alerts.isEmpty()
            && alerts.stream().allMatch(alert -> Irreversible.saidBy(alert).isEmpty()));
  }

  /** Choosing "Delete" from a list of actions leaves the deed to a button. */
  void noteMade(ChosenGesture gesture) {
    if (!effectsOf(gesture).isEmpty() && gesture.verb() != Verb.SELECT) {
      made.add(new Made(signatureOf(gesture), gesture.screenIndex().screen(), rowNamesOf(gesture)));
    }
  }

  /** A confirmation is new on the screen, and another row is named by the step. */
  private boolean repeats(ChosenGesture gesture, Made earlier) {
    Set<String> rowNames = rowNamesOf(gesture);
    if (!rowNames.isEmpty()
        && !earlier.rowNames().isEmpty()
        && Collections.disjoint(rowNames, earlier.rowNames())) {
      return false;
    }
    return signatureOf(gesture).equals(earlier.signature())
        || controlOf(gesture).flatMap(control -> earlier.screen().byId(control.id())).isPresent();
  }

  private boolean isInAnotherRow(ChosenGesture gesture) {
    Screen screen = gesture.screenIndex().screen();
    List<Element> inRows =
        screen.outermost(screen.elements().stream().filter(e -> e.is(Trait.ROW)).toList()).stream()
            .flatMap(row -> screen.subtree(row).stream())
            .toList();
    String label = labelOf(gesture);
    List<String> rowsNamed =
        Quotes.in(step).literals().stream()
            .filter(text -> !Words.contains(label, text) && Absence.isWritten(text, inRows))
            .toList();
    return !rowsNamed.isEmpty()
        && controlOf(gesture)
            .filter(
                control ->
                    screen
                        .lineage(control)
                        .anyMatch(e -> e.is(Trait.ROW) && Passage.in(screen.runsIn(e)).size() > 1))
            .filter(
                control ->
                    rowsNamed.stream()
                        .noneMatch(
                            text -> new Belonging(gesture.screenIndex()).holds(control, text)))
            .isPresent();
  }

  private Set<String> rowNamesOf(ChosenGesture gesture) {
    return controlOf(gesture).stream()
        .flatMap(control -> new ElementNames(gesture.screenIndex()).wordsAround(control).stream())
        .filter(text -> Words.contains(step, text))
        .collect(toSet());
  }

  /** In quotes, or as its verb: "I save the page" names "Save", whatever saving does. */
  private boolean isNamedInTheStep(ChosenGesture gesture) {
    String label = Words.label(labelOf(gesture));
    return (!label.isEmpty() && Words.normalise(step).startsWith("i " + label + " "))
        || Quotes.in(step).literals().stream()
            .map(Words::label)
            .anyMatch(
                quoted ->
                    quoted.equals(label)
                        || (Words.contains(label, quoted)
                            && !Irreversible.saidBy(quoted).isEmpty()));
  }

  private static Set<Irreversible> effectsOf(ChosenGesture gesture) {
    Set<Irreversible> effects = new HashSet<>(gesture.declared());
    String label = labelOf(gesture);
    boolean isATitle =
        StringUtils.split(label).length > LONGEST_LABEL_IN_WORDS
            && controlOf(gesture)
                .filter(
                    control ->
                        control.role() == Role.BUTTON
                            || gesture.screenIndex().screen().runsIn(control).isEmpty())
                .isEmpty();
    effects.addAll(Irreversible.saidBy(isATitle ? StringUtils.substringBefore(label, " ") : label));
    if (gesture.verb() == Verb.PRESS
        && gesture.text().endsWith("Delete")
        && focusOf(gesture).filter(e -> e.role() == Role.FIELD).isEmpty()) {
      effects.add(Irreversible.DELETES);
    }
    return effects;
  }

  private static String labelOf(ChosenGesture gesture) {
    if (gesture.verb() == Verb.SELECT) {
      return gesture.text();
    }
    return controlOf(gesture)
        .map(
            control -> {
              String name = new ElementNames(gesture.screenIndex()).nameOf(control);
              return Words.hasLetters(name)
                  ? name
                  : ElementDescription.markupOf(control, gesture.screenIndex().screen());
            })
        .orElse("");
  }

  private static String signatureOf(ChosenGesture gesture) {
    Screen screen = gesture.screenIndex().screen();
    return labelOf(gesture)
        + controlOf(gesture)
            .map(
                control ->
                    " "
                        + control.role()
                        + " "
                        + Layers.dialogsOn(screen).stream()
                            .anyMatch(dialog -> screen.holds(dialog.surface(), control)))
            .orElse("");
  }

  /** What the gesture sets off. Enter in a field works its form's button. */
  private static Optional<Element> controlOf(ChosenGesture gesture) {
    Screen screen = gesture.screenIndex().screen();
    boolean submits =
        gesture.verb() == Verb.PRESS
            ? gesture.text().matches(".*(Enter|Space)")
            : (gesture.verb() == Verb.TYPE || gesture.verb() == Verb.WRITE)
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
                        Verb.CLICK,
                        Verb.DOUBLE_CLICK,
                        Verb.CONTROL_CLICK,
                        Verb.SHIFT_CLICK,
                        Verb.CLICK_AT,
                        Verb.LONG_PRESS,
                        Verb.TICK,
                        Verb.UNTICK,
                        Verb.SELECT,
                        Verb.ATTACH)
                    .contains(gesture.verb()))
        .map(new ControlIndex(gesture.screenIndex())::receiverOf)
        .filter(
            control ->
                gesture.screenIndex().inputs().at(control).isEmpty() && !control.is(Trait.ROW));
  }

  private static Optional<Element> focusOf(ChosenGesture gesture) {
    return gesture
        .element()
        .or(
            () ->
                gesture.screenIndex().screen().elements().stream()
                    .filter(e -> e.is(Trait.FOCUSED))
                    .findFirst());
  }
}
