package dev.cukesight.act.widget;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.InputControl;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;

/**
 * One kind of control that holds a value. A subclass recognises the control, sets the value, and
 * reads it back to confirm it.
 */
abstract class Widget {
  /**
   * A value for a control.
   *
   * @param mustPick the step says "select", so the control is worked as a list, whatever it seems
   *     to be
   */
  record Request(
      ActionPerformer performer,
      ElementQuery query,
      ResolvedElement control,
      Label value,
      boolean mustPick) {}

  final ActionPerformer performer;
  final ElementQuery query;

  /** The control as it was found, before any gesture. */
  final ResolvedElement control;

  final Label value;
  final boolean mustPick;

  Widget(Request request) {
    this.performer = request.performer();
    this.query = request.query();
    this.control = request.control();
    this.value = request.value();
    this.mustPick = request.mustPick();
  }

  /** Whether the control is of this kind, and can take the value. */
  abstract boolean recognises();

  /** Returns once the control shows the value, and throws if it does not. */
  abstract void set();

  ElementKind kind() {
    return mustPick
        ? ElementKind.DROPDOWN
        : control.input().map(InputControl::noun).orElse(ElementKind.FIELD);
  }

  StepUndecided cannotTakeTheValue() {
    return performer.unknownWidget(
        query,
        "it is a %s, which cannot be %s".formatted(kind().word(), value),
        "give a slider a number, and a checkbox \"on\" or \"off\".");
  }
}
