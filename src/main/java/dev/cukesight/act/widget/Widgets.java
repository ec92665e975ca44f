package dev.cukesight.act.widget;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import java.util.List;
import java.util.function.Function;
import org.apiguardian.api.API;

/** Gives a value to a control, through the first widget that recognises it. */
@API(status = INTERNAL)
public record Widgets(ActionPerformer performer) {
  /** The more special widgets come first. */
  private static final List<Function<Widget.Request, Widget>> ALL =
      List.of(
          ToggleWidget::new,
          SliderWidget::new,
          StepperWidget::new,
          TextFieldWidget::new,
          AutocompleteWidget::new,
          DatePickerWidget::new,
          NativeSelectWidget::new,
          DrawnDropdownWidget::new);

  public void set(ElementQuery query, ResolvedElement control, Label value) {
    set(new Widget.Request(performer, query, control, value, false));
  }

  private static void set(Widget.Request request) {
    List<Widget> widgets = ALL.stream().map(widget -> widget.apply(request)).toList();
    widgets.stream()
        .filter(Widget::recognises)
        .findFirst()
        .orElseThrow(widgets.get(0)::cannotTakeTheValue)
        .set();
  }

  /** Picks an option of the list that the control is or opens. */
  public void select(ElementQuery query, ResolvedElement control, Label option) {
    set(new Widget.Request(performer, query, control, option, true));
  }

  /** The same, for a control that was found on an earlier screen. */
  public void select(String description, String option, Element control) {
    ElementQuery query = ElementQuery.of(description, control);
    select(query, performer.find(query), Label.quoted(option));
  }

  public void turn(ElementQuery query, boolean on) {
    turn(
        query,
        performer.findEvenIfDisabled(query),
        on,
        query.target().orElse(Target.any(ElementKind.CHECKBOX)));
  }

  /**
   * Leaves a checkbox, a switch, a radio button or a toggle button on or off.
   *
   * @param named finds the control again if the page redraws it
   */
  public void turn(ElementQuery query, ResolvedElement toggle, boolean on, Target named) {
    new ToggleWidget(new Widget.Request(performer, query, toggle, Label.NONE, false))
        .turn(on, named);
  }
}
