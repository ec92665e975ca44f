package dev.cukesight.support.phone;

import dev.cukesight.screen.Box;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.phone.ScriptedView.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Gives a scripted app's views their places on a display. */
record ScriptedViewLayout(DevicePlatform platform, Box display) {
  private static final double BAR = 44;
  private static final double TABS = 49;
  private static final double GAP = 10;

  Box window() {
    return new Box(0, 0, display.width(), display.height() - ScriptedDisplay.FOOT);
  }

  /**
   * @param scrolled how far, which is cut to what the content and the keyboard allow
   */
  ScriptedView page(ScriptedApp.Page page, double scrolled, boolean typing) {
    double width = display.width();
    Box area = area(page);
    double range = range(page, typing);
    double offset = Math.min(scrolled, range);
    stack(page.views(), area.y() - offset);
    ScriptedView content =
        new ScriptedView(holderOf(page), "")
            .holding(page.views())
            .at(0, area.y(), width, area.height());
    content.moreAbove = offset > 0;
    content.moreBelow = offset < range;
    List<ScriptedView> inBar = new ArrayList<>();
    page.back()
        .ifPresent(
            back ->
                inBar.add(
                    new ScriptedView(Kind.BACK, "Back")
                        .onTouch(touch -> back.run())
                        .at(0, ScriptedDisplay.STATUS_BAR, 64, BAR)));
    inBar.add(
        ScriptedView.text(page.title()).at(80, ScriptedDisplay.STATUS_BAR + 11, width - 160, 22));
    List<ScriptedView> parts = new ArrayList<>();
    parts.add(
        new ScriptedView(Kind.BAR, page.title())
            .holding(inBar)
            .at(0, ScriptedDisplay.STATUS_BAR, width, BAR));
    parts.add(content);
    if (!page.tabs().isEmpty()) {
      parts.add(
          inARow(
              new ScriptedView(Kind.TABS, "")
                  .holding(page.tabs())
                  .at(0, area.bottom(), width, TABS)));
    }
    return new ScriptedView(Kind.GROUP, "").holding(parts).at(0, 0, width, window().height());
  }

  /** How far the page scrolls. */
  double range(ScriptedApp.Page page, boolean typing) {
    Box area = area(page);
    double bottom = typing ? Math.min(area.bottom(), keyboardTop()) : area.bottom();
    return Math.max(0, stack(page.views(), area.y()) - bottom);
  }

  ScriptedView homeScreen() {
    return ScriptedView.holding(
            Kind.GROUP, ScriptedView.button("Camera", () -> {}).at(16, 80, 100, 44))
        .at(0, 0, display.width(), window().height());
  }

  ScriptedView keyboard(String enter, Consumer<String> typed, Runnable entered) {
    double top = keyboardTop();
    double height = (window().bottom() - top) / 4;
    List<ScriptedView> keys = new ArrayList<>();
    List<String> rows = List.of("qwertyuiop", "asdfghjkl", "zxcvbnm");
    for (int row = 0; row < rows.size(); row++) {
      List<ScriptedView> letters =
          rows.get(row)
              .chars()
              .mapToObj(Character::toString)
              .map(
                  letter ->
                      new ScriptedView(Kind.KEY, letter).onTouch(touch -> typed.accept(letter)))
              .toList();
      keys.addAll(
          inARow(
                  new ScriptedView(Kind.GROUP, "")
                      .holding(letters)
                      .at(0, top + row * height, display.width(), height))
              .children);
    }
    keys.add(
        ScriptedView.button(enter, entered).at(display.width() - 90, top + 3 * height, 90, height));
    return new ScriptedView(Kind.KEYBOARD, "")
        .holding(keys)
        .at(0, top, display.width(), display.height() - top);
  }

  /** Its first view is its title. */
  ScriptedView over(Kind kind, List<ScriptedView> views) {
    double left = display.centreX() - 150;
    double top = display.centreY() - 25 * views.size();
    for (int i = 0; i < views.size(); i++) {
      boolean isText = views.get(i).kind == Kind.TEXT;
      views.get(i).at(left + 8, top + 50 * i + (isText ? 14 : 3), 284, isText ? 22 : 44);
    }
    return new ScriptedView(kind, views.get(0).label)
        .holding(views)
        .at(left, top, 300, 50 * views.size());
  }

  private Box area(ScriptedApp.Page page) {
    double top = ScriptedDisplay.STATUS_BAR + BAR;
    return new Box(
        0, top, display.width(), window().bottom() - (page.tabs().isEmpty() ? 0 : TABS) - top);
  }

  private double keyboardTop() {
    return Math.round(display.height() * .55);
  }

  private static Kind holderOf(ScriptedApp.Page page) {
    return switch (page.views().get(0).kind) {
      case ROW -> Kind.LIST;
      case CANVAS -> Kind.GROUP;
      default -> Kind.SCROLL;
    };
  }

  /** Returns the bottom of the last. */
  private double stack(List<ScriptedView> views, double top) {
    double y = top;
    for (ScriptedView view : views) {
      if (view.kind == Kind.ROW) {
        view.at(0, y, display.width(), Kind.ROW.height);
      } else if (view.kind == Kind.WEB || view.kind == Kind.CANVAS) {
        view.at(
            0,
            y,
            display.width(),
            Math.max(stack(view.children, y), view.kind == Kind.CANVAS ? window().bottom() : 0)
                - y);
      } else {
        Kind kind =
            view.kind == Kind.DROPDOWN && platform == DevicePlatform.IOS ? Kind.WHEEL : view.kind;
        view.at(16, y + GAP, display.width() - 32, kind.height);
      }
      y = view.box.bottom();
    }
    return y;
  }

  private static ScriptedView inARow(ScriptedView row) {
    double each = row.box.width() / row.children.size();
    for (int i = 0; i < row.children.size(); i++) {
      row.children.get(i).at(i * each, row.box.y(), each, row.box.height());
    }
    return row;
  }
}
