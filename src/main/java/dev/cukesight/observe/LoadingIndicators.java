package dev.cukesight.observe;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.regex.Pattern;

/** What a screen shows to say that its content is still to come. */
final class LoadingIndicators {
  private static final Lexicon WORDS = Lexicon.of("loading");
  private static final Pattern LOADING_TEXT =
      Pattern.compile(
          String.join(
              "|",
              WORDS.regex("in progress") + " ?\\.{3}(?: ?\\(?\\d+ ?%\\)?)?",
              WORDS.regex("loading") + "\\.*",
              ".*" + WORDS.regex("please wait") + "[.!。]*",
              ".*" + WORDS.regex("countdown") + ".*"));
  private static final Pattern SPINNER = Pattern.compile("\\b(spinner|(pre)?loader|loading)\\b");
  private static final Pattern SKELETON = Pattern.compile("\\b(skeleton|shimmer)\\b");
  private static final double LARGEST_SPINNER = 100;
  private static final double LARGEST_DOT = 24;
  private static final int LONGEST_TEXT = 100;

  private LoadingIndicators() {}

  static boolean isInView(Element element, Screen screen) {
    return screen.isInView(element)
        && element.box().area() >= 36
        && !element.is(Trait.COVERED)
        && isIndicator(element, screen);
  }

  static boolean isLoadingText(String text) {
    return text.length() <= LONGEST_TEXT && LOADING_TEXT.matcher(Words.normalise(text)).matches();
  }

  private static boolean isIndicator(Element element, Screen screen) {
    if (element.isText()) {
      // A menu's entry, a field's hint or a row's shortened title may end in dots too.
      return isLoadingText(element.text())
          && (element.text().split(" ", -1).length < 3 || !screen.isInside(element, Trait.ROW))
          && (screen.isDisabled(element)
              || !screen.isInside(element, e -> e.isControl() && e.role() != Role.BUTTON));
    }
    if (element.isAny(Trait.LOADING, Trait.BUSY_POINTER)
        || isOneOfPulsingDots(element, screen)
        || (element.role() == Role.PROGRESS
            && element.text().isEmpty()
            && moves(element, screen))) {
      return true;
    }
    if (element.is(Trait.SPINNING) || (element.hintsAt(SPINNER) && moves(element, screen))) {
      return element.box().height() <= LARGEST_SPINNER && !screen.hasText(element);
    }
    return (element.is(Trait.PULSING) || element.hintsAt(SKELETON)) && isASkeleton(element, screen);
  }

  private static boolean isOneOfPulsingDots(Element element, Screen screen) {
    return element.is(Trait.PULSING)
        && element.box().width() < LARGEST_DOT
        && !screen.hasText(element)
        && screen.siblingsOf(element).stream().filter(other -> other.is(Trait.PULSING)).count()
            >= 2;
  }

  private static boolean moves(Element element, Screen screen) {
    return screen.isNativeApp()
        || screen.hasPart(element, e -> e.isAny(Trait.SPINNING, Trait.PULSING, Trait.PHOTO));
  }

  /** A skeleton is bars with no words, which stand where the words will be. */
  private static boolean isASkeleton(Element element, Screen screen) {
    return !screen.hasText(element)
        && !screen.isInside(element, e -> e.role() == Role.PROGRESS || e.isControl())
        && screen.hasPart(element, e -> isABar(e, screen));
  }

  private static boolean isABar(Element element, Screen screen) {
    Box box = element.box();
    return (element.isAny(Trait.PAINTED, Trait.PULSING) || element.hintsAt(SKELETON))
        && !element.is(Trait.PHOTO)
        && box.height() >= 8
        && box.height() < screen.viewport().height() / 2
        && box.width() > 2 * box.height();
  }
}
