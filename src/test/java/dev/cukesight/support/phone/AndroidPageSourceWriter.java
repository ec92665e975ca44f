package dev.cukesight.support.phone;

import static java.util.stream.Collectors.joining;

import dev.cukesight.screen.Box;
import dev.cukesight.support.phone.ScriptedView.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A scripted phone as UiAutomator2 describes it: windows from front to back, only what shows, boxes
 * in pixels and cut to their list, and passwords in clear.
 */
record AndroidPageSourceWriter(double pixelsPerPoint, String owner, Box clip) {
  private static final String KEYBOARD = "com.google.android.inputmethod.latin";
  private static final String SYSTEM = "com.android.systemui";

  static String of(ScriptedDisplay sight, double pixelsPerPoint) {
    Box display = sight.display();
    Function<String, AndroidPageSourceWriter> in =
        owner -> new AndroidPageSourceWriter(pixelsPerPoint, owner, display);
    List<XmlElementBuilder> windows = new ArrayList<>(in.apply(SYSTEM).systemBars());
    sight.keyboard().ifPresent(keys -> windows.add(in.apply(KEYBOARD).keyboard(keys)));
    // Under a modal window, the app's own is not listed.
    windows.add(
        sight.over().isPresent()
            ? in.apply(
                    sight.overBySystem()
                        ? "com.google.android.permissioncontroller"
                        : FakeAppiumDriver.APP)
                .over(sight.over().get())
            : in.apply(sight.appInFront() ? FakeAppiumDriver.APP : "com.android.launcher3")
                .node(sight.main()));
    if (!sight.toast().isEmpty()) {
      windows.add(
          new XmlElementBuilder("android.widget.Toast")
              .with("package", "com.android.settings")
              .with("class", "android.widget.Toast")
              .with("text", sight.toast())
              .with("displayed", true));
    }
    return "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>\n<hierarchy class=\"hierarchy\" rotation=\"%d\" width=\"%d\" height=\"%d\">\n%s\n</hierarchy>"
        .formatted(
            display.width() > display.height() ? 1 : 0,
            Math.round(display.width() * pixelsPerPoint),
            Math.round(
                (display.height() - ScriptedDisplay.FOOT - ScriptedDisplay.STATUS_BAR)
                    * pixelsPerPoint),
            windows.stream().map(XmlElementBuilder::toString).collect(joining("\n")));
  }

  /** What is left without the setting for all windows. Each window is one line. */
  static String activeWindowOf(String source) {
    return source
        .lines()
        .filter(line -> !line.contains(KEYBOARD) && !line.contains(SYSTEM))
        .collect(joining("\n"));
  }

  private List<XmlElementBuilder> systemBars() {
    Box foot = new Box(0, clip.bottom() - ScriptedDisplay.FOOT, clip.width(), ScriptedDisplay.FOOT);
    Box third = new Box(0, foot.y(), foot.width() / 3, foot.height());
    return List.of(
        widget("FrameLayout", foot)
            .holding(
                widget("ImageView", third).with("content-desc", "Back").with("clickable", true),
                widget("ImageView", third.moved(third.width(), 0))
                    .with("content-desc", "Home")
                    .with("clickable", true)),
        widget("FrameLayout", new Box(0, 0, clip.width(), ScriptedDisplay.STATUS_BAR))
            .holding(
                text("9:41", new Box(16, 0, 60, ScriptedDisplay.STATUS_BAR))
                    .with("resource-id", SYSTEM + ":id/clock")));
  }

  /** Its window reaches far above its keys. */
  private XmlElementBuilder keyboard(ScriptedView keys) {
    Box all =
        new Box(
            0,
            ScriptedDisplay.STATUS_BAR,
            clip.width(),
            clip.height() - ScriptedDisplay.STATUS_BAR);
    return widget("FrameLayout", all)
        .holding(
            widget("FrameLayout", all)
                .with("resource-id", "android:id/inputArea")
                .holding(
                    keys.children.stream()
                        .map(
                            key ->
                                widget("FrameLayout", key.box)
                                    .with("content-desc", key.label)
                                    .with("clickable", true))));
  }

  private XmlElementBuilder over(ScriptedView view) {
    return widget("FrameLayout", view.box)
        .holding(
            view.kind == Kind.MENU
                ? widget("ListView", view.box)
                    .holding(
                        view.children.stream()
                            .map(
                                row ->
                                    widget("CheckedTextView", row.box)
                                        .with("text", row.label)
                                        .with("clickable", true)))
                : widget("LinearLayout", view.box)
                    .with(
                        "resource-id",
                        owner.equals(FakeAppiumDriver.APP)
                            ? "android:id/parentPanel"
                            : "com.android.permissioncontroller:id/grant_dialog")
                    .holding(inside(view)));
  }

  private XmlElementBuilder node(ScriptedView view) {
    Box box = view.box;
    XmlElementBuilder node =
        switch (view.kind) {
          case TEXT -> text(view.label, box);
          case BUTTON -> widget("Button", box).with("text", view.label);
          case FIELD, PASSWORD ->
              widget("EditText", box)
                  .with("text", view.value.isEmpty() ? view.label : view.value)
                  .with("hint", view.label)
                  .with("showing-hint", view.value.isEmpty())
                  .with("password", view.kind == Kind.PASSWORD);
          case SWITCH ->
              widget("Switch", box)
                  .with("text", view.label)
                  .with("checkable", true)
                  .with("checked", view.on);
          case SLIDER ->
              widget("SeekBar", box)
                  .with("text", view.value + ".0")
                  .with("content-desc", view.label);
          case WHEEL -> wheel(view);
          case DROPDOWN ->
              widget("Spinner", box)
                  .with("scrollable", true)
                  .holding(
                      shows(box.grown(-8))
                          ? Stream.of(text(view.value, box.grown(-8)))
                          : Stream.of());
          case ROW ->
              widget("LinearLayout", box)
                  .holding(
                      shows(view.lettering())
                          ? Stream.of(text(view.label, view.lettering()))
                          : Stream.of());
          case WEB -> of("android.webkit.WebView", box).with("text", "Web page");
          case CANVAS -> of("android.view.SurfaceView", box);
          case SCROLL -> scrolling(widget("ScrollView", box), view);
          case LIST -> scrolling(of("androidx.recyclerview.widget.RecyclerView", box), view);
          case BAR -> of("android.view.ViewGroup", box).with("resource-id", owner + ":id/toolbar");
          case BACK -> widget("ImageButton", box).with("content-desc", "Navigate up");
          case TAB ->
              widget("FrameLayout", box)
                  .with("content-desc", view.label)
                  .with("selected", view.on)
                  .holding(text(view.label, box.grown(-14)).with("selected", view.on));
          case TABS ->
              widget("FrameLayout", box).with("resource-id", owner + ":id/bottom_navigation");
          case GROUP, ALERT, MENU, KEYBOARD, KEY -> widget("FrameLayout", box);
        };
    // Material's current tab is not clickable.
    return node.with(
            "clickable",
            (view.touched.isPresent() && !(view.kind == Kind.TAB && view.on))
                || view.isAField()
                || view.kind == Kind.DROPDOWN)
        .with("enabled", view.enabled)
        .with(
            "focused",
            view.focused || (view.kind == Kind.WEB && view.all().anyMatch(inner -> inner.focused)))
        .holding(view.kind == Kind.CANVAS ? Stream.of() : inside(view));
  }

  private Stream<XmlElementBuilder> inside(ScriptedView view) {
    AndroidPageSourceWriter inner =
        view.scrolls() ? new AndroidPageSourceWriter(pixelsPerPoint, owner, view.box) : this;
    return view.children.stream().filter(child -> inner.shows(child.box)).map(inner::node);
  }

  private XmlElementBuilder wheel(ScriptedView view) {
    return widget("NumberPicker", view.box)
        .with("scrollable", true)
        .holding(
            Stream.of(-1, 0, 1)
                .filter(place -> !view.neighbour(place).isEmpty() && shows(view.third(place)))
                .map(
                    place ->
                        (place == 0
                                ? widget("EditText", view.third(0))
                                    .with("resource-id", "android:id/numberpicker_input")
                                : widget("Button", view.third(place)))
                            .with("text", view.neighbour(place))
                            .with("clickable", true)));
  }

  private static XmlElementBuilder scrolling(XmlElementBuilder node, ScriptedView view) {
    return node.with("scrollable", view.moreAbove || view.moreBelow)
        .with(
            "actions",
            "ACTION_ACCESSIBILITY_FOCUS"
                + (view.moreAbove ? ",ACTION_SCROLL_BACKWARD,ACTION_SCROLL_UP" : "")
                + (view.moreBelow ? ",ACTION_SCROLL_FORWARD,ACTION_SCROLL_DOWN" : ""));
  }

  private boolean shows(Box box) {
    return box.within(clip).area() > 0;
  }

  private XmlElementBuilder text(String text, Box box) {
    return widget("TextView", box).with("text", text);
  }

  private XmlElementBuilder widget(String type, Box box) {
    return of("android.widget." + type, box);
  }

  private XmlElementBuilder of(String type, Box box) {
    Box pixels = FakeAppiumDriver.scaled(box.within(clip), pixelsPerPoint);
    XmlElementBuilder node =
        new XmlElementBuilder(type).with("package", owner).with("class", type).with("text", "");
    Stream.of(
            "checkable",
            "checked",
            "clickable",
            "focused",
            "password",
            "scrollable",
            "selected",
            "showing-hint")
        .forEach(state -> node.with(state, false));
    return node.with("enabled", true)
        .with("displayed", true)
        .with(
            "bounds",
            "[%d,%d][%d,%d]"
                .formatted(
                    Math.round(pixels.x()),
                    Math.round(pixels.y()),
                    Math.round(pixels.right()),
                    Math.round(pixels.bottom())));
  }
}
