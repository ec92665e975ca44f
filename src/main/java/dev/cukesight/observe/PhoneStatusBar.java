package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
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
  private static final Lexicon TIMES = Lexicon.of("times");
  private static final Pattern NAMED = Pattern.compile("\\bstatus ?bar\\b");
  private static final Pattern CLOCK =
      Pattern.compile(
          "\\d{1,2}:\\d\\d(:\\d\\d)?( ?(%s|%s))?"
              .formatted(TIMES.regex("before noon"), TIMES.regex("after noon")));
  private static final Pattern LEVEL = Pattern.compile("\\d{1,3} ?%");
  private static final double TALLEST = 60;

  private PhoneStatusBar() {}

  /** A page may draw a status bar too: a strip with that name or, on a phone, with a clock. */
  public static List<Box> readingsOn(Screen screen, boolean phone) {
    // A phone's own bar counts whole, as its icons come and go and are in no tree.
    List<Element> own = screen.where(e -> e.is(Trait.UNSTYLED) && e.hints().equals("status bar"));
    if (!own.isEmpty()) {
      return own.stream().map(Element::box).toList();
    }
    return screen.where(e -> isAStripAtTheTop(e, screen)).stream()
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

  private static boolean isAStripAtTheTop(Element element, Screen screen) {
    return Math.abs(element.box().y()) <= 10
        && element.box().height() <= TALLEST
        && element.box().width() >= .9 * screen.viewport().width()
        && !screen.hasPart(element, Element::isClickable);
  }

  private static boolean reads(Element run, Pattern form) {
    return form.matcher(Words.normalise(run.text())).matches();
  }
}
