package dev.cukesight.device.appium;

import static java.util.stream.Collectors.joining;

import dev.cukesight.device.Polling;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Words;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

/** Turns a NumberPicker by taps beside its value, as the driver has no command for it. */
final class AndroidNumberPicker {
  private static final int MOST_OPTIONS = 250;
  private static final Duration TURNING = Duration.ofSeconds(1);
  private static final Duration BETWEEN_READS = Duration.ofMillis(100);

  private final AndroidPhone phone;
  private final Box box;
  private final WebElement valueField;

  /** The node is the picker, or a part of it. */
  AndroidNumberPicker(AndroidPhone phone, NativeNode node) {
    this.phone = phone;
    if (!node.path().contains("NumberPicker")) {
      throw phone.couldNot(
          "choose in the " + node.role().word(),
          "it is no wheel that Android's driver can read",
          "tap it, and then tap the option.");
    }
    WebElement picker = phone.find(node, node.path().replaceFirst("(NumberPicker[^/]*).*", "$1"));
    box = phone.boxOf(picker);
    valueField = phone.ask(driver -> picker.findElement(By.className("android.widget.EditText")));
  }

  /** Turns down until the wheel stops or comes round, and then up. */
  void turnTo(String option) {
    Set<String> seen = new LinkedHashSet<>();
    String what = "turn the wheel to " + Words.quote(option);
    for (double side : new double[] {5 / 6.0, 1 / 6.0}) {
      Set<String> thisWay = new HashSet<>();
      for (String now = value(); thisWay.add(now); now = turnOnce(side, now)) {
        if (Words.normalise(now).equals(Words.normalise(option))) {
          return;
        }
        if (seen.add(now) && seen.size() > MOST_OPTIONS) {
          String why = "it is not among the next %d options".formatted(MOST_OPTIONS);
          throw phone.couldNot(what, why, "check the option's spelling.");
        }
      }
    }
    String options = seen.stream().map(Words::quote).collect(joining(", "));
    throw new StepFailed(
        "Could not %s on %s.".formatted(what, phone.info().title()),
        "it offers " + StringUtils.abbreviate(options, 300),
        "check the option's spelling.");
  }

  /** Returns the new value, which is the old one at the wheel's end. */
  private String turnOnce(double side, String before) {
    phone.touch(TouchStroke.tap(ScreenPoint.in(box, .5, side)));
    return Polling.until(TURNING, BETWEEN_READS, () -> !value().equals(before)) ? value() : before;
  }

  private String value() {
    return phone.ask(driver -> valueField.getText());
  }
}
