package dev.cukesight.act.widget;

import dev.cukesight.find.ElementStateReader;
import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.Optional;
import java.util.function.Predicate;

/** A checkbox, a switch or a radio button. It takes "on", "off" or its own label. */
final class ToggleWidget extends Widget {
  private static final Predicate<String> ON =
      Lexicon.of("toggle-values").pattern("on").asMatchPredicate();
  private static final Predicate<String> OFF =
      Lexicon.of("toggle-values").pattern("off").asMatchPredicate();

  ToggleWidget(Request request) {
    super(request);
  }

  @Override
  boolean recognises() {
    return kind().isToggle();
  }

  @Override
  void set() {
    String word = Words.normalise(value.text());
    boolean on = ON.test(word) || control.input().orElseThrow().hasLabel(value);
    if (!on && !word.isEmpty() && !OFF.test(word)) {
      throw cannotTakeTheValue();
    }
    turn(on, query.target().orElseThrow());
  }

  void turn(boolean on, Target named) {
    ElementStateReader states = control.screenIndex().states();
    if (states.isSelected(control.element()) == Truth.of(on)) {
      return;
    }
    boolean isDisabled = states.isDisabled(control.element()) == Truth.TRUE;
    Element clicked =
        performer.click(query, isDisabled ? performer.find(query) : control).element();
    // An app may remove a control once it is used, so only a control that is still there can
    // disagree.
    performer.confirm(
        query,
        "the control did not change to that",
        now ->
            now.screen()
                .byId(clicked.id())
                .or(() -> isLabelled(named) ? query.foundOn(now) : Optional.empty())
                .map(now.states()::isSelected)
                .map(selected -> on ? selected : selected.not())
                .orElse(Truth.TRUE));
  }

  /** A redrawn control is found only by a label, as another may have taken its position. */
  private static boolean isLabelled(Target target) {
    boolean inANamedPlace =
        target.scope().filter(scope -> !scope.place().label().isEmpty()).isPresent();
    return target.ordinal() == 0 && (!target.label().isEmpty() || inANamedPlace);
  }
}
