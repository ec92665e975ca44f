package dev.cukesight.support.phone;

import dev.cukesight.screen.Box;
import dev.cukesight.support.phone.ScriptedView.Kind;
import java.util.stream.Stream;

/**
 * A scripted phone as WebDriverAgent describes it: windows from back to front, boxes in points and
 * uncut, and what is out of sight listed as invisible.
 *
 * @param seen where a view's middle must be for it to count as visible
 */
record IosPageSourceWriter(Box seen) {
  static String of(ScriptedDisplay sight) {
    Box display = sight.display();
    IosPageSourceWriter all = new IosPageSourceWriter(display);
    boolean springboard = sight.overBySystem() || !sight.appInFront();
    String name = springboard ? " " : "Shop";
    XmlElementBuilder app =
        all.of("Application", sight.main().box)
            .with("name", name)
            .with("label", name)
            .with("bundleId", springboard ? "com.apple.springboard" : FakeAppiumDriver.APP);
    if (!sight.overBySystem()) {
      double bottom =
          sight.over().isPresent()
              ? 0
              : sight.keyboard().map(keys -> keys.box.y()).orElse(display.bottom());
      app.holding(
          all.of("Window", sight.main().box)
              .holding(
                  new IosPageSourceWriter(new Box(0, 0, display.width(), bottom))
                      .node(sight.main())));
    }
    Stream.concat(sight.keyboard().stream(), sight.over().stream())
        .forEach(view -> app.holding(all.of("Window", display).holding(all.node(view))));
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>"
        + new XmlElementBuilder("AppiumAUT").holding(app);
  }

  /** The system's tree, which has nothing of the app under the banner. */
  static String ofBanner(Box display, String text) {
    IosPageSourceWriter all = new IosPageSourceWriter(display);
    XmlElementBuilder banner =
        all.of("Other", ScriptedDisplay.BANNER)
            .with("name", "NotificationShortLookView")
            .holding(all.text(text, ScriptedDisplay.BANNER));
    return new XmlElementBuilder("AppiumAUT")
        .holding(
            all.of("Application", display)
                .with("name", " ")
                .holding(all.of("Window", display).holding(banner)))
        .toString();
  }

  private XmlElementBuilder node(ScriptedView view) {
    Box box = view.box;
    XmlElementBuilder node =
        switch (view.kind) {
          case TEXT -> text(view.label, box);
          case BUTTON, BACK -> named("Button", view.label, box);
          case TAB ->
              view.on
                  ? named("Button", view.label, box).with("value", 1)
                  : named("Button", view.label, box);
          case KEY -> named("Key", view.label, box);
          case FIELD, PASSWORD ->
              of(view.kind == Kind.FIELD ? "TextField" : "SecureTextField", box)
                  .with("label", "")
                  .with("value", view.shown())
                  .with("placeholderValue", view.label);
          case SWITCH ->
              of("Other", box)
                  .holding(
                      text(view.label, view.lettering()),
                      named("Switch", view.label, view.knob()).with("value", view.on ? 1 : 0));
          case SLIDER -> named("Slider", view.label, box).with("value", view.value + "%");
          case WHEEL, DROPDOWN ->
              of("Picker", box).holding(of("PickerWheel", box).with("value", view.value));
          case ROW -> row(view);
          case WEB -> of("WebView", box);
          case SCROLL -> holder("ScrollView", box);
          case LIST -> holder("Table", box);
          case BAR -> of("NavigationBar", box).with("name", view.label);
          case TABS -> named("TabBar", "Tab Bar", box);
          case ALERT -> named("Alert", view.label, box);
          case KEYBOARD -> of("Keyboard", box);
          case GROUP, MENU -> holder("Other", box);
          case CANVAS -> of("Other", box);
        };
    IosPageSourceWriter inner = view.scrolls() ? new IosPageSourceWriter(seen.within(box)) : this;
    return node.with("enabled", view.enabled)
        .holding(view.kind == Kind.CANVAS ? Stream.of() : view.children.stream().map(inner::node));
  }

  /** A cell that is out of sight has its own box right, and its text at the table's top. */
  private XmlElementBuilder row(ScriptedView view) {
    Box words = view.lettering();
    boolean laidOut = view.box.within(seen).area() > 0;
    return of("Cell", view.box)
        .holding(
            laidOut
                ? text(view.label, words)
                : text(view.label, new Box(words.x(), seen.y() + 13, words.width(), words.height()))
                    .with("visible", false));
  }

  private XmlElementBuilder holder(String type, Box box) {
    return of(type, box).with("visible", box.within(seen).area() > 0);
  }

  private XmlElementBuilder text(String text, Box box) {
    return named("StaticText", text, box).with("value", text);
  }

  private XmlElementBuilder named(String type, String label, Box box) {
    return of(type, box).with("name", label).with("label", label);
  }

  private XmlElementBuilder of(String type, Box box) {
    return new XmlElementBuilder("XCUIElementType" + type)
        .with("type", "XCUIElementType" + type)
        .with("enabled", true)
        .with("visible", box.centreY() >= seen.y() && box.centreY() < seen.bottom())
        .with("x", Math.round(box.x()))
        .with("y", Math.round(box.y()))
        .with("width", Math.round(box.width()))
        .with("height", Math.round(box.height()));
  }
}
