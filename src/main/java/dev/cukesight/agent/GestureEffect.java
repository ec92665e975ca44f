package dev.cukesight.agent;

import dev.cukesight.find.ControlFinder;
import dev.cukesight.find.ElementNamer;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.OpenDialogs;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.IrreversibleAction;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * What a gesture would set off, as far as the screen tells.
 *
 * @param control the button or link that the gesture works
 */
record GestureEffect(RequestedGesture gesture, Optional<Element> control) {
  /** A longer text is a title, such as "Cannot delete a draft on Safari". */
  private static final int LONGEST_LABEL_IN_WORDS = 4;

  static GestureEffect of(RequestedGesture gesture) {
    ScreenIndex index = gesture.screenIndex();
    Optional<Element> control =
        switch (gesture.verb()) {
          case PRESS ->
              submittedBy(gesture).filter(any -> gesture.text().matches(".*(Enter|Space)"));
          case TYPE, WRITE -> submittedBy(gesture).filter(any -> gesture.text().contains("\n"));
          case HOVER, RIGHT_CLICK, DRAG, SCROLL, SWIPE, WAIT, BACK -> Optional.empty();
          default ->
              gesture
                  .element()
                  .map(new ControlFinder(index)::clickReceiverOf)
                  .filter(
                      receiver -> index.inputs().at(receiver).isEmpty() && !receiver.is(Trait.ROW));
        };
    return new GestureEffect(gesture, control);
  }

  /**
   * Enter works the focused control, or in a field the button of its form. An editor needs a chord.
   */
  private static Optional<Element> submittedBy(RequestedGesture gesture) {
    Optional<Element> focus = focusOf(gesture);
    if (focus.isEmpty() || focus.get().role() != Role.FIELD) {
      return focus;
    }
    Screen screen = gesture.screen();
    return focus
        .filter(field -> !field.is(Trait.EDITOR) || gesture.text().contains("+Enter"))
        .flatMap(field -> screen.closest(field, e -> e.is(Trait.FORM)))
        .flatMap(
            form -> screen.subtree(form).stream().filter(e -> e.is(Trait.SUBMITS)).findFirst());
  }

  private static Optional<Element> focusOf(RequestedGesture gesture) {
    return gesture.element().or(() -> gesture.screen().with(Trait.FOCUSED).stream().findFirst());
  }

  String label() {
    if (gesture.verb() == GestureType.SELECT) {
      return gesture.text();
    }
    return control
        .map(new ElementNamer(gesture.screenIndex())::nameOf)
        .filter(Words::hasLetters)
        .or(() -> control.map(icon -> SavedElementDescription.markupOf(icon, gesture.screen())))
        .orElse("");
  }

  /** What the model declared, and what the label or the key says. */
  Set<IrreversibleAction> irreversibleActions() {
    Set<IrreversibleAction> actions = new HashSet<>(gesture.declared());
    String label = label();
    boolean isATitle =
        StringUtils.split(label).length > LONGEST_LABEL_IN_WORDS
            && control.stream()
                .allMatch(it -> it.role() != Role.BUTTON && gesture.screen().hasText(it));
    actions.addAll(
        IrreversibleAction.saidBy(isATitle ? StringUtils.substringBefore(label, " ") : label));
    if (gesture.verb() == GestureType.PRESS
        && gesture.text().endsWith("Delete")
        && focusOf(gesture).filter(e -> e.role() == Role.FIELD).isEmpty()) {
      actions.add(IrreversibleAction.DELETES);
    }
    return actions;
  }

  /** Equal for a control and its redrawn copy. */
  String signature() {
    OpenDialogs dialogs = gesture.screenIndex().dialogs();
    return label() + control.map(it -> " " + it.role() + " " + dialogs.contain(it)).orElse("");
  }
}
