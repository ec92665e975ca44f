package dev.cukesight.device.harmony;

import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Words;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** The phone's uitest tool, which reads the display and makes touches and keystrokes. */
final class UiTestTool {
  private static final String DONE = "No Error";

  /** In points a second. uitest cannot rest a finger, and one as slow as this flings little. */
  private static final double CRAWL = 200;

  /** A still screen gives the same file again, which need not be decoded again. */
  private record Shot(String encoded, Screenshot picture) {}

  private final PhoneShell shell;
  private final double density;
  private @Nullable Shot last;

  UiTestTool(PhoneShell shell, double density) {
    this.shell = shell;
    this.density = density;
  }

  /** Pixels to a point. */
  double density() {
    return density;
  }

  /** Each window, from back to front. */
  List<NativeNode> windows() {
    String wanted = "Could not read the HarmonyOS phone's screen.";
    String dump =
        shell.fileFrom(
            wanted, List.of("uitest", "dumpLayout", "-p"), "DumpLayout saved to:", "cat");
    return new WindowStackReader(density).in(LayoutDumpNode.parse(wanted, dump));
  }

  Screenshot screenshot() {
    String wanted = "Could not take a picture of the HarmonyOS phone's screen.";
    String encoded =
        shell.fileFrom(
            wanted, List.of("uitest", "screenCap", "-p"), "ScreenCap saved to ", "base64");
    if (last == null || !last.encoded().equals(encoded)) {
      try {
        Screenshot screenshot = new Screenshot(Base64.getMimeDecoder().decode(encoded), density);
        screenshot.pixels(new Box(0, 0, 1, 1));
        last = new Shot(encoded, screenshot);
      } catch (RuntimeException undecodable) {
        throw new StepUndecided(
            wanted,
            "the picture that came is cut off or empty",
            "check the phone's cable, and that it has storage to spare.");
      }
    }
    return last.picture();
  }

  void touch(TouchStroke stroke) {
    if (!stroke.moves()) {
      tap(stroke.isATap() ? "click" : "longClick", stroke.from());
      return;
    }
    double distance =
        Math.hypot(stroke.to().x() - stroke.from().x(), stroke.to().y() - stroke.from().y());
    double speed =
        stroke.rest().isZero() ? distance * 1000 / Math.max(1, stroke.travel().toMillis()) : CRAWL;
    input(
        "Could not move a finger on the HarmonyOS phone.",
        stroke.hold().isZero() ? "swipe" : "drag",
        pixels(stroke.from().x()),
        pixels(stroke.from().y()),
        pixels(stroke.to().x()),
        pixels(stroke.to().y()),
        String.valueOf(Math.min(40_000, Math.max(200, Math.round(speed * density)))));
  }

  void doubleTap(ScreenPoint spot) {
    tap("doubleClick", spot);
  }

  void press(String key) {
    String wanted = "Could not press %s on the HarmonyOS phone.".formatted(Words.quote(key));
    List<String> codes =
        HarmonyKeyCodes.codesOf(key)
            .orElseThrow(
                () ->
                    new StepUndecided(
                        wanted, "uitest has no such key", "type the text into a field instead."));
    input(wanted, Stream.concat(Stream.of("keyEvent"), codes.stream()).toArray(String[]::new));
  }

  /** Into the field that has the focus. uitest pastes a text that no keys would make. */
  void type(String text, ScreenPoint field) {
    String wanted = "Could not type on the HarmonyOS phone.";
    String said = shell.ask(wanted, "uitest", "uiInput", "text", text);
    // Before version 5.1 it has only the form that taps first. It also takes "help" for a command.
    if (said.contains("USAGE")) {
      said =
          shell.ask(
              wanted, "uitest", "uiInput", "inputText", pixels(field.x()), pixels(field.y()), text);
    }
    if (!said.equals(DONE)) {
      throw new StepUndecided(
          wanted,
          "uitest did not take the text",
          "check that the phone is awake and unlocked, and that no other test tool is using it.");
    }
  }

  private void tap(String how, ScreenPoint spot) {
    input("Could not touch the HarmonyOS phone's screen.", how, pixels(spot.x()), pixels(spot.y()));
  }

  private void input(String wanted, String... words) {
    shell.expect(wanted, DONE, ArrayUtils.insert(0, words, "uitest", "uiInput"));
  }

  /** uitest refuses 0. */
  private String pixels(double points) {
    return String.valueOf(Math.max(1, Math.round(points * density)));
  }
}
