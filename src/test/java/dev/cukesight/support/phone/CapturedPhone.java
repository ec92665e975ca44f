package dev.cukesight.support.phone;

import dev.cukesight.screen.Box;
import dev.cukesight.settings.DevicePlatform;
import java.awt.Color;
import java.util.Optional;
import java.util.stream.Stream;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.ls.DOMImplementationLS;

/**
 * Plays one captured page source, with a screenshot that is painted from its texts. A touch gives a
 * field the focus, and that field takes text. Nothing else changes.
 */
public final class CapturedPhone implements FakePhone {
  private static final String FIELDS =
      "//android.widget.EditText | //*[contains(name(),'TextField')]";

  private final DevicePlatform platform;
  private final Document source;
  private Optional<Element> focused = Optional.empty();
  private String typed = "";

  public CapturedPhone(DevicePlatform platform, String source) {
    this.platform = platform;
    this.source = PageSourceElementFinder.parse(source);
    // The captured app plays the app under test.
    select("/hierarchy/*[not(contains(@package,'systemui') or contains(@package,'inputmethod'))]")
        .forEach(window -> window.setAttribute("package", FakeAppiumDriver.APP));
  }

  @Override
  public double statusBarHeight() {
    return select("/hierarchy/*[@package='com.android.systemui']")
        .map(this::boxOf)
        .filter(bar -> bar.y() == 0)
        .mapToDouble(Box::height)
        .min()
        .orElse(0);
  }

  @Override
  public DevicePlatform platform() {
    return platform;
  }

  /** A capture does not record its density. */
  @Override
  public double pixelsPerPoint() {
    return platform == DevicePlatform.ANDROID ? 2.75 : 2;
  }

  @Override
  public Box window() {
    return Box.around(
        Stream.concat(
                Stream.of(new Box(0, 0, 0, 0)),
                select("/hierarchy | /hierarchy/* | //XCUIElementTypeApplication").map(this::boxOf))
            .toList());
  }

  @Override
  public String source() {
    return ((DOMImplementationLS) source.getImplementation())
        .createLSSerializer()
        .writeToString(source);
  }

  @Override
  public byte[] screenshot() {
    Box display = window();
    Stream<ScreenshotPainter.Mark> texts =
        select("//*[not(@visible='false' or @displayed='false')]")
            .filter(element -> !textOf(element).isBlank())
            .map(
                element ->
                    new ScreenshotPainter.Mark(
                        boxOf(element), display, Color.BLACK, textOf(element), false));
    Stream<ScreenshotPainter.Mark> glow =
        focus().stream()
            .map(box -> new ScreenshotPainter.Mark(box, display, Color.YELLOW, "", false));
    return new ScreenshotPainter(display, pixelsPerPoint(), Stream.concat(glow, texts).toList())
        .png();
  }

  @Override
  public void touch(ReceivedTouch touch) {
    focused =
        select(FIELDS).filter(field -> touch.startsIn(boxOf(field))).reduce((back, front) -> front);
    if (platform == DevicePlatform.ANDROID) {
      select("//*[@focused='true']").forEach(element -> element.setAttribute("focused", "false"));
      focused.ifPresent(field -> field.setAttribute("focused", "true"));
    }
  }

  @Override
  public Optional<Box> focus() {
    return focused.map(this::boxOf);
  }

  @Override
  public void type(String text) {
    focus().ifPresent(field -> set(field, typed + text));
  }

  /** The text that a field was last given. */
  public String typed() {
    return typed;
  }

  @Override
  public void press(String key) {
    throw WebDriverErrorReply.notPlayed("keys");
  }

  @Override
  public void set(Box control, String value) {
    typed = value;
    select(FIELDS)
        .filter(field -> boxOf(field).equals(control))
        .forEach(
            field ->
                field.setAttribute(
                    platform == DevicePlatform.ANDROID ? "text" : "value",
                    isSecret(field) ? "•".repeat(value.length()) : value));
  }

  private static boolean isSecret(Element element) {
    return element.getAttribute("password").equals("true")
        || element.getTagName().contains("Secure");
  }

  private static String textOf(Element element) {
    String tag = element.getTagName();
    String text =
        element.getAttribute(
            tag.matches(".*(StaticText|Field)")
                ? "value"
                : tag.equals("XCUIElementTypeButton") && !element.hasChildNodes()
                    ? "label"
                    : "text");
    return isSecret(element) ? "•".repeat(text.length()) : text;
  }

  private Stream<Element> select(String path) {
    return PageSourceElementFinder.select(source, path).stream();
  }

  private Box boxOf(Element element) {
    return FakeAppiumDriver.scaled(
        PageSourceElementFinder.placeOf(element),
        platform == DevicePlatform.ANDROID ? 1 / pixelsPerPoint() : 1);
  }
}
