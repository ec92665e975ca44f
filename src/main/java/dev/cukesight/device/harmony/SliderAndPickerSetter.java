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
 * Sets a slider or a picker's wheel. uitest can set neither and tells no range, so the control is
 * tapped and read until it has the value. The caller confirms the result.
 */
record SliderAndPickerSetter(HarmonyPhone phone, NativeNode control) {
  private static final int MOST_TURNS = 100;

  /** Halves the stretch of the track that must hold the value, down to a pixel. */
  void slideTo(double value) {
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
    double pixels = Math.max(control.box().width(), control.box().height()) * phone.density();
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
    return numberOf(afterTapAt(ScreenPoint.in(track, level ? share : .5, level ? .5 : share)));
  }

  private double numberOf(NativeNode slider) {
    if (!slider.hasText()) {
      throw undecided("it does not tell its value", "drag its thumb instead.");
    }
    return Double.parseDouble(slider.text());
  }

  /** Taps rows into the middle: down until the wheel stops or comes round, and then up. */
  void turnTo(String option) {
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
      wheel = afterTapAt(ScreenPoint.middleOf(row.box()));
    }
  }

  private static boolean isTheOption(NativeNode node, String option) {
    return Words.normalise(node.text()).equals(Words.normalise(option));
  }

  /** Taps, and returns the control as it then is. */
  private NativeNode afterTapAt(ScreenPoint point) {
    phone.touch(TouchStroke.tap(point));
    return phone.windows().stream()
        .flatMap(NativeNode::all)
        .filter(node -> node.is(control.role()) && node.box().shareIn(control.box()) > .8)
        .reduce((back, front) -> front)
        .orElseThrow(() -> undecided("it left its place when it was tapped", "tap it instead."));
  }

  private StepUndecided undecided(String seen, String advice) {
    String kind = control.is(Role.SLIDER) ? "slider" : "picker";
    return new StepUndecided("Could not set the %s.".formatted(kind), seen, advice);
  }
}
