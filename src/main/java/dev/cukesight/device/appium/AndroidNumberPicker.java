package dev.cukesight.device.appium;

import static java.util.stream.Collectors.joining;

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
import org.apache.commons.lang3.ThreadUtils;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

/** A NumberPicker. It has no command, but a tap above or below its value turns it by one. */
final class AndroidNumberPicker {
  private static final int MOST_OPTIONS = 250;
  private static final Duration TURNING = Duration.ofSeconds(1);
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

  private final AndroidPhone phone;
  private final Box box;
  private final WebElement value;

  /** The node is the picker, or a part of it. */
  AndroidNumberPicker(AndroidPhone phone, NativeNode node) {
    this.phone = phone;
    if (!node.path().contains("NumberPicker")) {
      throw phone.cannot(
          "choose in the " + node.role().word(),
          "it is no wheel that Android's driver can read",
          "tap it, and then tap the option.");
    }
    WebElement picker = phone.find(node, node.path().replaceFirst("(NumberPicker[^/]*).*", "$1"));
    box = phone.ask(driver -> phone.boxOf(picker));
    value = phone.ask(driver -> picker.findElement(By.className("android.widget.EditText")));
  }

  void turnTo(String option) {
    Set<String> seen = new LinkedHashSet<>();
    for (double side : new double[] {5 / 6.0, 1 / 6.0}) {
      Set<String> thisWay = new HashSet<>();
      for (String now = shown(); thisWay.add(now); now = turned(side, now)) {
        if (Words.normalise(now).equals(Words.normalise(option))) {
          return;
        }
        if (seen.add(now) && seen.size() > MOST_OPTIONS) {
          throw phone.cannot(
              "turn the wheel to " + Words.quote(option),
              "it is not among the next %d options".formatted(MOST_OPTIONS),
              "check the option's spelling.");
        }
      }
    }
    throw new StepFailed(
        "Could not turn the wheel to %s on %s."
            .formatted(Words.quote(option), phone.info().title()),
        "it offers "
            + StringUtils.abbreviate(seen.stream().map(Words::quote).collect(joining(", ")), 300),
        "check the option's spelling.");
  }

  /** The same value again means that the wheel is at its end. */
  private String turned(double side, String before) {
    phone.touch(TouchStroke.tap(ScreenPoint.in(box, .5, side)));
    String now = shown();
    for (long left = TURNING.dividedBy(BETWEEN_LOOKS); left > 0 && now.equals(before); left--) {
      ThreadUtils.sleepQuietly(BETWEEN_LOOKS);
      now = shown();
    }
    return now;
  }

  private String shown() {
    return phone.ask(driver -> value.getText());
  }
}
