package dev.cukesight.support.phone;

import dev.cukesight.screen.Box;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.phone.ScriptedView.Kind;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;

/** How a scripted phone looks. */
final class ScriptedScreenRenderer {
  private static final Color BLUE = new Color(0x1558d6);
  private static final Color PALE = new Color(0xeceef1);
  private static final Color GREY = new Color(0x70757c);
  private static final Color DIMMING = new Color(0, 0, 0, 90);

  private final List<ScreenshotPainter.Mark> marks = new ArrayList<>();
  private final ScriptedDisplay sight;
  private Box clip;

  private ScriptedScreenRenderer(ScriptedDisplay sight) {
    this.sight = sight;
    clip = sight.display();
  }

  static List<ScreenshotPainter.Mark> of(ScriptedDisplay sight) {
    ScriptedScreenRenderer scriptedScreenRenderer = new ScriptedScreenRenderer(sight);
    Box display = sight.display();
    scriptedScreenRenderer.draw(sight.main());
    scriptedScreenRenderer.write(
        new Box(16, 0, 60, ScriptedDisplay.STATUS_BAR), Color.BLACK, "9:41", false);
    sight.keyboard().ifPresent(scriptedScreenRenderer::draw);
    if (sight.over().isPresent()) {
      scriptedScreenRenderer.fill(display, DIMMING);
      scriptedScreenRenderer.draw(sight.over().get());
    }
    if (!sight.toast().isEmpty()) {
      Box toast = new Box(display.centreX() - 110, display.height() - 150, 220, 40);
      scriptedScreenRenderer.fill(toast, Color.DARK_GRAY);
      scriptedScreenRenderer.write(toast, Color.WHITE, sight.toast(), true);
    }
    return scriptedScreenRenderer.marks;
  }

  private void draw(ScriptedView view) {
    Box box = view.box;
    switch (view.kind) {
      case TEXT -> write(box, Color.BLACK, view.label, false);
      case BUTTON -> {
        fill(box, view.enabled ? BLUE : GREY);
        write(box, Color.WHITE, view.label, true);
      }
      case FIELD, PASSWORD -> {
        fill(box, view.focused ? BLUE : GREY);
        fill(box.grown(-1), Color.WHITE);
        write(box.grown(-8), view.value.isEmpty() ? GREY : Color.BLACK, view.shown(), false);
      }
      case SWITCH -> {
        Box knob = view.knob();
        write(view.lettering(), Color.BLACK, view.label, false);
        fill(knob, view.on ? BLUE : GREY);
        fill(new Box(knob.x() + (view.on ? 24 : 3), knob.y() + 3, 24, 24), Color.WHITE);
      }
      case SLIDER -> {
        double along = (box.width() - 16) * Integer.parseInt(view.value) / 100;
        fill(new Box(box.x(), box.centreY() - 2, box.width(), 4), GREY);
        fill(new Box(box.x() + along, box.centreY() - 8, 16, 16), BLUE);
      }
      case WHEEL, DROPDOWN -> chooser(view);
      case ROW -> {
        write(
            sight.over().filter(menu -> menu.children.contains(view)).isPresent()
                ? box
                : view.lettering(),
            Color.BLACK,
            view.label,
            false);
        fill(new Box(box.x(), box.bottom() - 1, box.width(), 1), PALE);
      }
      case BACK -> write(box, BLUE, sight.platform() == DevicePlatform.IOS ? "Back" : "<", true);
      case TAB -> write(box, view.on ? BLUE : Color.BLACK, view.label, true);
      case KEY -> write(box, Color.BLACK, view.label, true);
      case BAR, TABS, KEYBOARD -> fill(box, PALE);
      case ALERT, MENU -> fill(box, Color.WHITE);
      case WEB, CANVAS, GROUP, SCROLL, LIST -> {}
    }
    Box outer = clip;
    clip = view.scrolls() ? box : outer;
    view.children.forEach(this::draw);
    clip = outer;
  }

  private void chooser(ScriptedView view) {
    if (view.kind == Kind.DROPDOWN && sight.platform() == DevicePlatform.ANDROID) {
      fill(view.box, PALE);
      write(view.box.grown(-8), Color.BLACK, view.value, false);
    } else {
      fill(view.third(0), PALE);
      for (int place = -1; place <= 1; place++) {
        write(view.third(place), place == 0 ? Color.BLACK : GREY, view.neighbour(place), true);
      }
    }
  }

  private void fill(Box box, Color colour) {
    marks.add(new ScreenshotPainter.Mark(box, clip, colour, "", false));
  }

  private void write(Box box, Color colour, String text, boolean centred) {
    if (!text.isEmpty()) {
      marks.add(new ScreenshotPainter.Mark(box, clip, colour, text, centred));
    }
  }
}
