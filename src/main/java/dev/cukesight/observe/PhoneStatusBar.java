package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** Finds the clock and the battery level in a phone's status bar, which are no part of the app. */
@API(status = INTERNAL)
public final class PhoneStatusBar {
  private static final Pattern NAMED = Pattern.compile("\\bstatus ?bar\\b");
  private static final Pattern CLOCK = Pattern.compile("(?i)\\d{1,2}:\\d\\d(:\\d\\d)?( ?[ap]m)?");
  private static final Pattern LEVEL = Pattern.compile("\\d{1,3} ?%");
  private static final double TALLEST = 60;

  private PhoneStatusBar() {}

  /**
   * It is a strip across the top with no controls: one called a status bar or, on a phone, one with
   * a clock.
   */
  public static List<Box> readingsOn(Screen screen, boolean phone) {
    // A phone's own bar has icons that come and go, and that are in no tree.
    List<Box> own =
        screen.elements().stream()
            .filter(e -> e.is(Trait.UNSTYLED) && e.hints().equals("status bar"))
            .map(Element::box)
            .toList();
    if (!own.isEmpty()) {
      return own;
    }
    return screen.elements().stream()
        .filter(
            strip ->
                Math.abs(strip.box().y()) <= 10
                    && strip.box().height() <= TALLEST
                    && strip.box().width() >= .9 * screen.viewport().width()
                    && screen.subtree(strip).stream().noneMatch(Element::isClickable))
        .filter(
            strip ->
                strip.hintsAt(NAMED)
                    || (phone && screen.runsIn(strip).stream().anyMatch(run -> reads(run, CLOCK))))
        .flatMap(strip -> screen.runsIn(strip).stream())
        .filter(run -> reads(run, CLOCK) || reads(run, LEVEL))
        .map(Element::box)
        .distinct()
        .toList();
  }

  private static boolean reads(Element run, Pattern form) {
    return form.matcher(Words.normalise(run.text())).matches();
  }
}
