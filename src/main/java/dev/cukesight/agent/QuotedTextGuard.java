package dev.cukesight.agent;

import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.ControlFinder;
import dev.cukesight.find.ElementNamer;
import dev.cukesight.find.LabelMatcher;
import dev.cukesight.find.RowMembership;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.DateInputs;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Holds a model to the words that a step quotes: none is dropped, and no label is swapped for
 * another.
 */
final class QuotedTextGuard {
  private final Optional<Action> exact;
  private final Set<String> unseen = new LinkedHashSet<>();
  private final List<RequestedGesture> made = new ArrayList<>();

  /**
   * @param exact the step's reading, unless that is loose
   */
  QuotedTextGuard(String step, Optional<Action> exact) {
    this.exact = exact;
    QuotedParts.in(step).literals().stream()
        .filter(text -> Words.hasLettersOrDigits(text) && DateInputs.dateIn(text).isEmpty())
        .filter(
            text ->
                exact.stream()
                    .flatMap(action -> action.targets().stream())
                    .flatMap(Target::withEnclosingTargets)
                    .noneMatch(
                        target ->
                            target.label().text().equals(text)
                                && !target.quotations().contains(text)))
        .forEach(unseen::add);
  }

  void noteScreen(Screen screen) {
    unseen.removeIf(
        text -> screen.isMostlyCanvas() || AbsenceProof.isWritten(text, screen.elements()));
  }

  void noteMade(RequestedGesture gesture) {
    made.add(gesture);
    unseen.removeIf(text -> gesture.text().contains(text));
  }

  /** Why the gestures are not what the step says; empty if they may be. */
  Optional<String> objection() {
    if (!unseen.isEmpty()) {
      return Optional.of(
          Words.quote(unseen.iterator().next()) + " was neither on the screen nor entered");
    }
    return valueToEnter()
        .filter(
            value ->
                made.stream().anyMatch(gesture -> gesture.verb() == GestureType.TYPE)
                    && DateInputs.dateIn(value).isEmpty()
                    && !wasEntered(value))
        .map(value -> "another text was typed than the step gives")
        .or(
            () ->
                exact.stream()
                    .flatMap(
                        action ->
                            action.targets().stream().limit(action instanceof Action.Drag ? 2 : 1))
                    .filter(
                        target ->
                            !target.quotations().isEmpty()
                                && made.stream().noneMatch(gesture -> works(gesture, target)))
                    .findFirst()
                    .map(target -> "what the model chose is not " + target.describe()));
  }

  /**
   * Whether the last gesture was the very action, on the quoted label, and has confirmed its own
   * effect.
   */
  boolean provesTheAction() {
    if (made.isEmpty()
        || !(exact.orElse(null) instanceof Action.Targeted action)
        || !action.target().quotations().contains(action.target().label().text())) {
      return false;
    }
    RequestedGesture last = made.get(made.size() - 1);
    return works(last, action.target())
        && switch (last.verb()) {
          case CLICK -> action instanceof Action.Click;
          case TYPE, SELECT ->
              valueToEnter().filter(last.text()::equals).isPresent()
                  && last.element().flatMap(last.screenIndex().inputs()::at).isPresent();
          case TICK, UNTICK ->
              action instanceof Action.Tick tick && tick.on() == (last.verb() == GestureType.TICK);
          default -> false;
        };
  }

  private boolean wasEntered(String value) {
    return made.stream()
        .anyMatch(gesture -> gesture.verb().entersText() && gesture.text().equals(value));
  }

  private Optional<String> valueToEnter() {
    return exact.map(
        action ->
            action instanceof Action.Type type
                ? type.text()
                : action instanceof Action.Fill fill
                    ? fill.value()
                    : action instanceof Action.Search search ? search.text() : null);
  }

  private boolean works(RequestedGesture gesture, Target target) {
    if (gesture.screenIndex().screen().isMostlyCanvas()) {
      return true;
    }
    return gesture.elements().stream()
            .anyMatch(
                element ->
                    target.quotations().stream()
                        .allMatch(
                            text ->
                                text.equals(target.label().text())
                                    ? isCalled(text, element, gesture, target)
                                    : isInThePlace(text, element, gesture, target)))
        && (!gesture.verb().onlyLooks()
            || exact
                .filter(
                    action ->
                        action instanceof Action.Point
                            || action instanceof Action.Scroll
                            || action instanceof Action.Expand)
                .isPresent());
  }

  /**
   * What is only above, under or next to a text need not share a box with it, but is in no other
   * row.
   */
  private boolean isInThePlace(
      String text, Element element, RequestedGesture gesture, Target target) {
    RowMembership rowMembership = new RowMembership(gesture.screenIndex());
    boolean encloses =
        target
            .scope()
            .filter(
                scope ->
                    scope.relation() == Scope.Relation.IN || scope.relation() == Scope.Relation.OF)
            .isPresent();
    return rowMembership.belongsTo(element, text)
        || wasBroughtUpFrom(text, element)
        || (!encloses && !rowMembership.isInARow(element));
  }

  /** A row's menu may open anywhere on the page. */
  private boolean wasBroughtUpFrom(String place, Element element) {
    return made.stream()
        .anyMatch(
            earlier ->
                earlier.screenIndex().screen().byId(element.id()).isEmpty()
                    && earlier
                        .element()
                        .filter(
                            opener ->
                                new RowMembership(earlier.screenIndex()).belongsTo(opener, place))
                        .isPresent());
  }

  /**
   * An input may stand beside its label. A button that says more, such as "Save and close", does
   * more.
   */
  private boolean isCalled(String label, Element element, RequestedGesture gesture, Target target) {
    ScreenIndex screenIndex = gesture.screenIndex();
    Screen screen = screenIndex.screen();
    Element control = new ControlFinder(screenIndex).clickReceiverOf(element);
    boolean pressed =
        exact
                .filter(action -> action instanceof Action.Click || action instanceof Action.Choose)
                .isPresent()
            && (target.noun() == ElementKind.ANY
                || target.noun() == ElementKind.BUTTON
                || target.noun() == ElementKind.LINK
                || target.noun() == ElementKind.TAB
                || target.noun() == ElementKind.OPTION);
    if (pressed && control.role() == Role.BUTTON && Words.hasLetters(screen.textOf(control))) {
      return LabelMatcher.matchesWhole(Label.quoted(label), control.name())
          || screen.runsIn(control).stream()
              .map(Element::text)
              .anyMatch(text -> LabelMatcher.matchesWhole(Label.quoted(label), text))
          || LabelMatcher.matchesWhole(Label.quoted(label), screen.textOf(control));
    }
    return new ElementNamer(screenIndex)
            .allNamesOf(element)
            .anyMatch(name -> Words.contains(name, label))
        || ((!pressed || control.role() == Role.TOGGLE)
            && !isCalledOtherwise(element, screenIndex)
            && new RowMembership(screenIndex).belongsTo(element, label));
  }

  /** A field with a label of its own is not the one that the next field's label names. */
  private static boolean isCalledOtherwise(Element element, ScreenIndex screenIndex) {
    return screenIndex
        .inputs()
        .at(element)
        .filter(
            input ->
                !input.noun().isToggle()
                    && !input.isNamedByPlaceholder()
                    && !input.control().name().isEmpty()
                    && input.captions().stream()
                        .anyMatch(
                            caption ->
                                Words.contains(
                                    input.control().name(), Words.label(caption.text()))))
        .isPresent();
  }
}
