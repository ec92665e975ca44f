package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;

/** Clicks a point where there is no control, no text and no overlay. */
record ClickOutsideCommand(ActionPerformer performer) {
  private static final int GRID = 24;
  private static final int MARGIN = 6;

  void perform(Action.ClickOutside click) {
    ScreenIndex index = performer.settle();
    Screen screen = index.screen();
    List<Element> avoided =
        new ArrayList<>(
            screen.where(
                e -> e.isClickable() || e.is(Trait.ROW) || e.isAny(Role.TEXT, Role.CANVAS)));
    index.overlays().forEach(overlay -> avoided.add(overlay.surface()));
    click.of().ifPresent(target -> avoided.addAll(index.locateAll(target)));
    // A dimmed backdrop takes clicks too, and is the outside of its dialog.
    avoided.removeIf(e -> screen.viewport().shareIn(e.box()) >= .85);
    Box area = screen.viewport().grown(-4 * MARGIN);
    for (int row = 0; row < GRID; row++) {
      for (int column = 0; column < GRID; column++) {
        ScreenPoint point = ScreenPoint.in(area, column / (GRID - 1.0), 1 - row / (GRID - 1.0));
        Box around = new Box(point.x(), point.y(), 1, 1).grown(MARGIN);
        if (avoided.stream().noneMatch(e -> e.box().within(around).area() > 0)) {
          performer.observer().act(screen, new Gesture.Touch(TouchStroke.tap(point)));
          return;
        }
      }
    }
    throw new StepUndecided(
        EscalationCause.NOT_MADE_OUT,
        "Could not " + click.describe() + ".",
        "the screen has no empty place",
        "press Escape, or click a text.");
  }
}
