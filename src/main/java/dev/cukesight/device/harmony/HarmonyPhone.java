package dev.cukesight.device.harmony;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.device.phone.KeyCodeTable;
import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.device.phone.PhoneDriver;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Words;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** An app on a HarmonyOS phone, through uitest. Nothing is held between commands. */
final class HarmonyPhone implements PhoneDriver {
  static final String DONE = "No Error";
  private static final int MOST_KEYS_AT_ONCE = 3;

  /** In points a second. uitest cannot rest a finger, and one as slow as this flings little. */
  private static final double CRAWL = 200;

  /** A still screen gives the same file again, which need not be decoded again. */
  private record DecodedScreenshot(String encoded, Screenshot screenshot) {}

  private final DeviceInfo info;
  private final HarmonyAppControl app;
  private final PhoneShell shell;
  private final double density;
  private @Nullable DecodedScreenshot last;

  HarmonyPhone(DeviceInfo info, HarmonyAppControl app, double density) {
    this.info = info;
    this.app = app;
    this.shell = app.shell();
    this.density = density;
  }

  /** Pixels to a point. */
  double density() {
    return density;
  }

  @Override
  public DeviceInfo info() {
    return info;
  }

  @Override
  public Set<DeviceAbility> abilities() {
    return Set.of(DeviceAbility.APP, DeviceAbility.KEYBOARD, DeviceAbility.BACK_KEY);
  }

  @Override
  public String app() {
    return app.name();
  }

  @Override
  public List<NativeNode> windows() {
    return readLayout().windows();
  }

  @Override
  public List<NativeNode> appWindows() {
    return readLayout().windowsOf(app());
  }

  private WindowStackReader readLayout() {
    String wanted = "Could not read the HarmonyOS phone's screen.";
    String dump = shell.uitestFile(wanted, "dumpLayout", "DumpLayout saved to:", "cat");
    return new WindowStackReader(LayoutDumpNode.parse(wanted, dump), density);
  }

  @Override
  public Screenshot screenshot() {
    String wanted = "Could not take a picture of the HarmonyOS phone's screen.";
    String encoded = shell.uitestFile(wanted, "screenCap", "ScreenCap saved to ", "base64");
    if (last == null || !last.encoded().equals(encoded)) {
      try {
        Screenshot screenshot = new Screenshot(Base64.getMimeDecoder().decode(encoded), density);
        screenshot.pixels(new Box(0, 0, 1, 1));
        last = new DecodedScreenshot(encoded, screenshot);
      } catch (RuntimeException undecodable) {
        throw new StepUndecided(
            wanted,
            "the picture that came is cut off or empty",
            "check the phone's cable, and that it has storage to spare.");
      }
    }
    return last.screenshot();
  }

  @Override
  public void touch(TouchStroke stroke) {
    ScreenPoint from = stroke.from();
    ScreenPoint to = stroke.to();
    if (!stroke.moves()) {
      tap(stroke.isATap() ? "click" : "longClick", from);
      return;
    }
    double distance = Math.hypot(to.x() - from.x(), to.y() - from.y());
    double speed =
        stroke.rest().isZero() ? distance * 1000 / Math.max(1, stroke.travel().toMillis()) : CRAWL;
    input(
        "Could not move a finger on the HarmonyOS phone.",
        stroke.hold().isZero() ? "swipe" : "drag",
        pixels(from.x()),
        pixels(from.y()),
        pixels(to.x()),
        pixels(to.y()),
        String.valueOf(Math.min(40_000, Math.max(200, Math.round(speed * density)))));
  }

  @Override
  public void doubleTap(ScreenPoint point) {
    tap("doubleClick", point);
  }

  @Override
  public void replaceText(NativeNode field, String text) {
    new FieldTextWriter(this, shell, field).replaceWith(text);
  }

  @Override
  public void press(String key) {
    String wanted = "Could not press %s on the HarmonyOS phone.".formatted(Words.quote(key));
    List<String> codes = KeyCodeTable.HARMONYOS.codesOf(key);
    if (codes.isEmpty() || codes.size() > MOST_KEYS_AT_ONCE) {
      throw new StepUndecided(
          wanted, "uitest has no such key", "type the text into a field instead.");
    }
    input(wanted, Stream.concat(Stream.of("keyEvent"), codes.stream()).toArray(String[]::new));
  }

  @Override
  public void hideKeyboard() {
    press("GoBack");
  }

  @Override
  public void adjust(NativeNode control, String value) {
    if (control.is(Role.SLIDER)) {
      new SliderAndPickerSetter(this, control).slideTo(Double.parseDouble(value));
    } else {
      new SliderAndPickerSetter(this, control).turnTo(value);
    }
  }

  @Override
  public void openLink(String url) {
    app.open(url);
  }

  @Override
  public AppState appState() {
    return app.state();
  }

  @Override
  public void launchApp() {
    app.start();
  }

  @Override
  public void stopApp() {
    app.stop();
  }

  @Override
  public void clearAppData() {
    app.clearData();
  }

  @Override
  public void sendAppToBackground() {
    press("GoHome");
    app.await("Could not leave %s.".formatted(app()), AppState.BEHIND);
  }

  @Override
  public void close() {
    ScreenWaker.release(shell);
  }

  private void tap(String how, ScreenPoint point) {
    input(
        "Could not touch the HarmonyOS phone's screen.", how, pixels(point.x()), pixels(point.y()));
  }

  private void input(String wanted, String... words) {
    shell.expect(wanted, DONE, ArrayUtils.insert(0, words, "uitest", "uiInput"));
  }

  /** uitest refuses 0. */
  String pixels(double points) {
    return String.valueOf(Math.max(1, Math.round(points * density)));
  }
}
