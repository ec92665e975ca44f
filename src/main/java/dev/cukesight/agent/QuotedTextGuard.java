package dev.cukesight.agent;

import dev.cukesight.act.ResolvedElement;
import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.ControlFinder;
import dev.cukesight.find.ElementNamer;
import dev.cukesight.find.InputControl;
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
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a model to a step's quoted words: none is dropped, and no label is swapped. */
final class QuotedTextGuard {

  private static final Set<ElementKind> PRESSABLE =
      EnumSet.of(
          ElementKind.ANY,
          ElementKind.BUTTON,
          ElementKind.LINK,
          ElementKind.TAB,
          ElementKind.OPTION);

  /** Null if the step's reading is loose. */
  private final @Nullable Action action;

  private final Set<String> unseen = new LinkedHashSet<>();
  private final List<RequestedGesture> made = new ArrayList<>();

  QuotedTextGuard(String step, Optional<Action> exact) {
    this.action = exact.orElse(null);
    QuotedParts.in(step).literals().stream()
        .filter(text -> Words.hasLettersOrDigits(text) && DateInputs.dateIn(text).isEmpty())
        .forEach(unseen::add);
    // Some quoted labels, such as an icon's name, need not be written on the screen.
    exact.stream()
        .flatMap(it -> it.targets().stream())
        .flatMap(Target::withEnclosingTargets)
        .filter(target -> !quotesItsLabel(target))
        .forEach(target -> unseen.remove(target.label().text()));
  }

  private static boolean quotesItsLabel(Target target) {
    return target.quotations().contains(target.label().text());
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
    if (action == null) {
      return Optional.empty();
    }
    if (action.enteredText().filter(this::wasReplacedByAnother).isPresent()) {
      return Optional.of("another text was typed than the step gives");
    }
    return action.targets().stream()
        .limit(action instanceof Action.Drag ? 2 : 1)
        .filter(target -> !target.quotations().isEmpty())
        .filter(target -> made.stream().noneMatch(gesture -> isOn(target, gesture)))
        .findFirst()
        .map(target -> "what the model chose is not " + target.describe());
  }

  /** A date may be typed in the field's own format. */
  private boolean wasReplacedByAnother(String text) {
    return DateInputs.dateIn(text).isEmpty()
        && made.stream().anyMatch(gesture -> gesture.verb() == GestureType.TYPE)
        && made.stream().noneMatch(each -> each.verb().entersText() && each.text().equals(text));
  }

  /** Whether the last gesture was the action itself, on the quoted label, and confirmed itself. */
  boolean provesTheAction() {
    if (made.isEmpty()
        || !(action instanceof Action.Targeted wanted)
        || !quotesItsLabel(wanted.target())) {
      return false;
    }
    RequestedGesture last = made.get(made.size() - 1);
    return isOn(wanted.target(), last)
        && switch (last.verb()) {
          case CLICK -> wanted instanceof Action.Click;
          case TYPE, SELECT ->
              wanted.enteredText().filter(last.text()::equals).isPresent()
                  && last.element().flatMap(last.screenIndex().inputs()::at).isPresent();
          case TICK, UNTICK ->
              wanted instanceof Action.Tick tick && tick.on() == (last.verb() == GestureType.TICK);
          default -> false;
        };
  }

  private boolean isOn(Target target, RequestedGesture gesture) {
    if (gesture.screen().isMostlyCanvas()) {
      return true;
    }
    boolean mayOnlyLook =
        action instanceof Action.Point
            || action instanceof Action.Scroll
            || action instanceof Action.Expand;
    return (mayOnlyLook || !gesture.verb().onlyLooks())
        && gesture.elements().stream()
            .anyMatch(element -> fits(target, new ResolvedElement(gesture.screenIndex(), element)));
  }

  private boolean fits(Target target, ResolvedElement chosen) {
    Predicate<String> isTheLabel = target.label().text()::equals;
    return target.quotations().stream()
        .allMatch(
            text ->
                isTheLabel.test(text) ? hasTheLabel(target, chosen) : isIn(text, target, chosen));
  }

  /**
   * An element that is only above, under or next to a text need not share a box with the text, but
   * is in no other row.
   */
  private boolean isIn(String place, Target target, ResolvedElement chosen) {
    RowMembership rows = new RowMembership(chosen.screenIndex());
    Scope.Relation relation = target.scope().map(Scope::relation).orElse(null);
    boolean encloses = relation == Scope.Relation.IN || relation == Scope.Relation.OF;
    return rows.belongsTo(chosen.element(), place)
        || made.stream().anyMatch(earlier -> broughtUp(chosen, earlier, place))
        || (!encloses && !rows.isInARow(chosen.element()));
  }

  /** A row's menu may open anywhere on the page. */
  private static boolean broughtUp(ResolvedElement chosen, RequestedGesture earlier, String place) {
    RowMembership rows = new RowMembership(earlier.screenIndex());
    return chosen.on(earlier.screenIndex()).isEmpty()
        && earlier.element().filter(opener -> rows.belongsTo(opener, place)).isPresent();
  }

  /**
   * An input may stand beside its label. A button must say no more: "Save and close" is no "Save".
   */
  private boolean hasTheLabel(Target target, ResolvedElement chosen) {
    String label = target.label().text();
    ScreenIndex index = chosen.screenIndex();
    Element control = new ControlFinder(index).clickReceiverOf(chosen.element());
    boolean pressed =
        (action instanceof Action.Click || action instanceof Action.Choose)
            && PRESSABLE.contains(target.noun());
    String wholeText = index.screen().textOf(control);
    if (pressed && control.role() == Role.BUTTON && Words.hasLetters(wholeText)) {
      Stream<String> runs = index.screen().runsIn(control).stream().map(Element::text);
      return LabelMatcher.matchesAny(
          Label.quoted(label), Stream.concat(Stream.of(control.name(), wholeText), runs));
    }
    return new ElementNamer(index)
            .allNamesOf(chosen.element())
            .anyMatch(name -> Words.contains(name, label))
        || ((!pressed || control.role() == Role.TOGGLE)
            && chosen.input().filter(QuotedTextGuard::hasItsOwnLabel).isEmpty()
            && new RowMembership(index).belongsTo(chosen.element(), label));
  }

  /** A field with a label of its own is never the field that a neighbouring label names. */
  private static boolean hasItsOwnLabel(InputControl input) {
    String name = input.control().name();
    return !input.noun().isToggle()
        && !input.isNamedByPlaceholder()
        && !name.isEmpty()
        && input.captions().stream().anyMatch(it -> Words.contains(name, Words.label(it.text())));
  }
}
