package dev.cukesight.support.phone;

import static java.util.stream.Collectors.joining;

import dev.cukesight.screen.Box;
import dev.cukesight.support.phone.View.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A scripted phone as UiAutomator2 describes it: windows from front to back, only what shows, boxes
 * in pixels and cut to their list, and passwords in clear.
 */
record AndroidXml(double pixelsPerPoint, String owner, Box clip) {
  private static final String KEYBOARD = "com.google.android.inputmethod.latin";
  private static final String SYSTEM = "com.android.systemui";

  static String of(Sight sight, double pixelsPerPoint) {
    Box display = sight.display();
    Function<String, AndroidXml> in = owner -> new AndroidXml(pixelsPerPoint, owner, display);
    List<Xml> windows = new ArrayList<>(in.apply(SYSTEM).systemBars());
    sight.keyboard().ifPresent(keys -> windows.add(in.apply(KEYBOARD).keyboard(keys)));
    // Under a modal window, the app's own is not listed.
    windows.add(
        sight.over().isPresent()
            ? in.apply(
                    sight.overBySystem() ? "com.google.android.permissioncontroller" : Driver.APP)
                .over(sight.over().get())
            : in.apply(sight.appInFront() ? Driver.APP : "com.android.launcher3")
                .node(sight.main()));
    if (!sight.toast().isEmpty()) {
      windows.add(
          new Xml("android.widget.Toast")
              .with("package", "com.android.settings")
              .with("class", "android.widget.Toast")
              .with("text", sight.toast())
              .with("displayed", true));
    }
    return "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>\n<hierarchy class=\"hierarchy\" rotation=\"%d\" width=\"%d\" height=\"%d\">\n%s\n</hierarchy>"
        .formatted(
            display.width() > display.height() ? 1 : 0,
            Math.round(display.width() * pixelsPerPoint),
            Math.round((display.height() - Sight.FOOT - Sight.STATUS_BAR) * pixelsPerPoint),
            windows.stream().map(Xml::toString).collect(joining("\n")));
  }

  /** What is left without the setting for all windows. Each window is one line. */
  static String activeWindowOf(String source) {
    return source
        .lines()
        .filter(line -> !line.contains(KEYBOARD) && !line.contains(SYSTEM))
        .collect(joining("\n"));
  }

  private List<Xml> systemBars() {
    Box foot = new Box(0, clip.bottom() - Sight.FOOT, clip.width(), Sight.FOOT);
    Box third = new Box(0, foot.y(), foot.width() / 3, foot.height());
    return List.of(
        widget("FrameLayout", foot)
            .holding(
                widget("ImageView", third).with("content-desc", "Back").with("clickable", true),
                widget("ImageView", third.moved(third.width(), 0))
                    .with("content-desc", "Home")
                    .with("clickable", true)),
        widget("FrameLayout", new Box(0, 0, clip.width(), Sight.STATUS_BAR))
            .holding(
                text("9:41", new Box(16, 0, 60, Sight.STATUS_BAR))
                    .with("resource-id", SYSTEM + ":id/clock")));
  }

  /** Its window reaches far above its keys. */
  private Xml keyboard(View keys) {
    Box all = new Box(0, Sight.STATUS_BAR, clip.width(), clip.height() - Sight.STATUS_BAR);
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

  private Xml over(View view) {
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
                        owner.equals(Driver.APP)
                            ? "android:id/parentPanel"
                            : "com.android.permissioncontroller:id/grant_dialog")
                    .holding(inside(view)));
  }

  private Xml node(View view) {
    Box box = view.box;
    Xml node =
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

  private Stream<Xml> inside(View view) {
    AndroidXml inner = view.scrolls() ? new AndroidXml(pixelsPerPoint, owner, view.box) : this;
    return view.children.stream().filter(child -> inner.shows(child.box)).map(inner::node);
  }

  private Xml wheel(View view) {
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

  private static Xml scrolling(Xml node, View view) {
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

  private Xml text(String text, Box box) {
    return widget("TextView", box).with("text", text);
  }

  private Xml widget(String type, Box box) {
    return of("android.widget." + type, box);
  }

  private Xml of(String type, Box box) {
    Box pixels = Driver.scaled(box.within(clip), pixelsPerPoint);
    Xml node = new Xml(type).with("package", owner).with("class", type).with("text", "");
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
