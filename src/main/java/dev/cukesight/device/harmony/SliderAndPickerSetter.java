package dev.cukesight.device.harmony;

import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Words;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A slider or a picker's wheel. uitest can set neither, and tells no range, so it is tapped and
 * read until it has the value. The caller confirms that it has.
 */
record SliderAndPickerSetter(UiTestTool uiTest, NativeNode control) {
  private static final int MOST_TURNS = 100;

  void turnTo(String value) {
    if (control.role() == Role.SLIDER) {
      slideTo(Double.parseDouble(value));
    } else {
      spinTo(value);
    }
  }

  /** Halves the stretch that must hold the value, down to a pixel. */
  private void slideTo(double value) {
    if (numberOf(control) == value) {
      return;
    }
    double first = tapAt(.25);
    double second = first == value ? value : tapAt(.75);
    if (second == value) {
      return;
    }
    if (first == second && first == numberOf(control)) {
      throw undecided("taps do not move it", "drag its thumb instead.");
    }
    double sign = second >= first ? 1 : -1;
    double pixels = Math.max(control.box().width(), control.box().height()) * uiTest.density();
    double low = 0;
    double high = 1;
    while ((high - low) * pixels > 1) {
      double middle = (low + high) / 2;
      double now = tapAt(middle);
      if (now == value) {
        return;
      } else if ((value - now) * sign > 0) {
        low = middle;
      } else {
        high = middle;
      }
    }
  }

  private double tapAt(double share) {
    Box track = control.box();
    boolean level = track.width() >= track.height();
    uiTest.touch(TouchStroke.tap(ScreenPoint.in(track, level ? share : .5, level ? .5 : share)));
    return numberOf(now());
  }

  private double numberOf(NativeNode slider) {
    if (slider.text().isEmpty()) {
      throw undecided("it does not tell its value", "drag its thumb instead.");
    }
    return Double.parseDouble(slider.text());
  }

  /**
   * A tap brings a row to the middle. The wheel goes down until it stops or comes round, then up.
   */
  private void spinTo(String option) {
    Set<String> seen = new LinkedHashSet<>();
    Set<String> passed = new HashSet<>();
    boolean down = true;
    NativeNode wheel = control;
    for (int turns = 0; !isTheOption(wheel, option); turns++) {
      List<NativeNode> rows = wheel.all().skip(1).filter(row -> !row.text().isBlank()).toList();
      if (rows.isEmpty() || turns == MOST_TURNS) {
        throw undecided("turning it did not show " + Words.quote(option), "swipe on it first.");
      }
      rows.forEach(row -> seen.add(row.text()));
      Optional<NativeNode> wanted =
          rows.stream().filter(row -> isTheOption(row, option)).findFirst();
      if (wanted.isEmpty() && !passed.add(wheel.text())) {
        if (!down) {
          throw undecided(
              "turning it showed only " + HdcCommandRunner.excerpt(String.join(", ", seen)),
              "write the option as the wheel shows it.");
        }
        down = false;
        passed = new HashSet<>(Set.of(wheel.text()));
      }
      NativeNode row = wanted.orElse(rows.get(down ? rows.size() - 1 : 0));
      uiTest.touch(TouchStroke.tap(ScreenPoint.middleOf(row.box())));
      wheel = now();
    }
  }

  private static boolean isTheOption(NativeNode node, String option) {
    return Words.normalise(node.text()).equals(Words.normalise(option));
  }

  private NativeNode now() {
    return uiTest.windows().stream()
        .flatMap(NativeNode::all)
        .filter(node -> node.role() == control.role() && node.box().shareIn(control.box()) > .8)
        .reduce((back, front) -> front)
        .orElseThrow(() -> undecided("it left its place when it was tapped", "tap it instead."));
  }

  private StepUndecided undecided(String seen, String advice) {
    return new StepUndecided(
        "Could not set the %s.".formatted(control.role() == Role.SLIDER ? "slider" : "picker"),
        seen,
        advice);
  }
}
