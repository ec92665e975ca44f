package dev.cukesight.support.phone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.Polling;
import dev.cukesight.support.Rig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Counts what whole steps ask of a scripted phone. */
public final class TapCosts {
  /** Longer than any look is used again. */
  private static final Duration AWAY = Duration.ofMillis(700);

  /** A look expires in real time, so a stall of the test's machine costs one more. */
  private static final int ROUNDS = 3;

  public record Cost(int screenshots, int sources) {
    Cost minus(Cost earlier) {
      return new Cost(screenshots - earlier.screenshots, sources - earlier.sources);
    }

    int total() {
      return screenshots + sources;
    }
  }

  private TapCosts() {}

  /**
   * Each tap costs at most two screenshots and two page sources: straight after another step, and
   * after a break such as a model's call. The taps must end on the screen that they began on.
   */
  public static void areWithinTheLimit(Rig rig, Supplier<Cost> soFar, String... taps) {
    List<String> steps = new ArrayList<>(List.of("I open the app"));
    Collections.nCopies(2 * ROUNDS, List.of(taps)).forEach(steps::addAll);
    Map<String, Cost> least = new LinkedHashMap<>();
    rig.drive(
        rig.planOf(steps),
        run -> {
          run.advanceTo(0);
          run.perform();
          for (int i = 1; i < steps.size(); i++) {
            boolean afterABreak = i > ROUNDS * taps.length;
            Polling.pause(afterABreak ? AWAY : Duration.ZERO);
            Cost before = soFar.get();
            run.advanceTo(i);
            run.perform();
            least.merge(
                steps.get(i) + (afterABreak ? " after a break" : ""),
                soFar.get().minus(before),
                (one, other) -> one.total() <= other.total() ? one : other);
          }
        });

    assertThat(least.values())
        .as("%s", least)
        .hasSize(2 * taps.length)
        .allMatch(cost -> cost.screenshots() <= 2 && cost.sources() <= 2)
        .allMatch(cost -> cost.screenshots() > 0 && cost.sources() > 0);
  }
}
