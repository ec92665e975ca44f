package dev.cukesight.observe;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What a screen shows to say that its content is still to come. */
final class LoadingIndicators {
  private static final Pattern WORDS =
      Pattern.compile(
          "(?:\\p{L}{2,}ing(?: [\\p{L}\\d%]+){0,4}|chargement.*|cargando.*|wird .*|正在.*|.*\\p{IsHan}中) ?\\.{3}(?: ?\\(?\\d+ ?%\\)?)?"
              + "|(?:loading|加载中|正在加载)\\.*|.*(?:please wait|one moment|just a moment|hang tight|请稍[候等后])[.!。]*"
              + "|.*(?:(?:again|retry\\w*|redirect\\w*|reconnect\\w*) in \\d\\d? ?s|\\d ?秒后(?:自动)?(?:重试|跳转)).*");
  private static final Pattern SPINNER = Pattern.compile("\\b(spinner|(pre)?loader|loading)\\b");
  private static final Pattern SKELETON = Pattern.compile("\\b(skeleton|shimmer)\\b");
  private static final double LARGEST_SPINNER = 100;
  private static final double LARGEST_DOT = 24;
  private static final int LONGEST_WORDS = 100;

  private LoadingIndicators() {}

  /** Those in view, of the elements that are asked about. */
  static List<Element> on(Screen screen, Predicate<Element> asked) {
    return screen.elements().stream()
        .filter(
            e ->
                screen.isInView(e)
                    && e.box().area() >= 36
                    && !e.is(Trait.COVERED)
                    && asked.test(e)
                    && isOne(e, screen))
        .toList();
  }

  static boolean isSaidBy(String text) {
    return text.length() <= LONGEST_WORDS && WORDS.matcher(Words.normalise(text)).matches();
  }

  private static boolean isOne(Element element, Screen screen) {
    if (element.role() == Role.TEXT) {
      // A menu's entry, a field's hint or a row's shortened title may end in dots too.
      return isSaidBy(element.text())
          && (element.text().split(" ", -1).length < 3
              || screen.lineage(element).noneMatch(e -> e.is(Trait.ROW)))
          && (screen.isDisabled(element)
              || screen
                  .lineage(element)
                  .noneMatch(e -> e.role().isControl() && e.role() != Role.BUTTON));
    }
    if (element.is(Trait.LOADING)
        || element.is(Trait.BUSY_POINTER)
        || isOneOfPulsingDots(element, screen)
        || (element.role() == Role.PROGRESS
            && element.text().isEmpty()
            && moves(element, screen))) {
      return true;
    }
    if (element.is(Trait.SPINNING) || (element.hintsAt(SPINNER) && moves(element, screen))) {
      return element.box().height() <= LARGEST_SPINNER && screen.runsIn(element).isEmpty();
    }
    return (element.is(Trait.PULSING) || element.hintsAt(SKELETON)) && isASkeleton(element, screen);
  }

  private static boolean isOneOfPulsingDots(Element element, Screen screen) {
    return element.is(Trait.PULSING)
        && element.box().width() < LARGEST_DOT
        && screen.runsIn(element).isEmpty()
        && screen.siblingsOf(element).stream().filter(other -> other.is(Trait.PULSING)).count()
            >= 2;
  }

  private static boolean moves(Element element, Screen screen) {
    return screen.isNativeApp()
        || screen.subtree(element).stream()
            .anyMatch(e -> e.is(Trait.SPINNING) || e.is(Trait.PULSING) || e.is(Trait.PHOTO));
  }

  /** Bars with no words, which stand where the words will be. */
  private static boolean isASkeleton(Element element, Screen screen) {
    return screen.runsIn(element).isEmpty()
        && screen.lineage(element).noneMatch(e -> e.role() == Role.PROGRESS || e.role().isControl())
        && screen.subtree(element).stream()
            .anyMatch(
                e ->
                    (e.is(Trait.PAINTED) || e.is(Trait.PULSING) || e.hintsAt(SKELETON))
                        && !e.is(Trait.PHOTO)
                        && e.box().height() >= 8
                        && e.box().height() < screen.viewport().height() / 2
                        && e.box().width() > 2 * e.box().height());
  }
}
