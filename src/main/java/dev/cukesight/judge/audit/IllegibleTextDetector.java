package dev.cukesight.judge.audit;

import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.TextColours;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds text that is too faint, too small or too blurred to read. */
record IllegibleTextDetector(Frame frame) {
  /** Contrast ratios. WCAG's 4.5 is for comfortable reading, and these are for reading at all. */
  private static final double UNREADABLE = 1.4;

  private static final double READABLE = 1.55;

  /** Disabled controls and hints are faint on purpose. */
  private static final double READABLE_IF_MUTED = 1.3;

  private static final double SMALLEST_FONT = 8;

  List<LayoutDefect> among(List<Element> inView) {
    return inView.stream().flatMap(element -> defectOf(element).stream()).toList();
  }

  private Optional<LayoutDefect> defectOf(Element element) {
    Screen screen = frame.screen();
    if (element.is(Trait.ILLEGIBLE)) {
      boolean blurred = element.is(Trait.BLURRED);
      String seen = blurred ? "a text is blurred" : "a text takes up room and is not drawn";
      return Optional.of(LayoutDefect.of(blurred, element, seen));
    }
    if (!element.isText()
        || !screen.isInView(element)
        || element.isAny(Trait.CLIPPED, Trait.COVERED)
        || !Words.hasLettersOrDigits(element.text())) {
      return Optional.empty();
    }
    if (element.fontSize() < SMALLEST_FONT) {
      return Optional.of(
          LayoutDefect.ofText(element.fontSize() <= 6, element, "is too small to read"));
    }
    TextColours faintest =
        Collections.min(
            frame.textColoursOf(element), Comparator.comparingDouble(TextColours::contrast));
    boolean muted =
        element.is(Trait.PLACEHOLDER)
            || screen.isInside(element, 6, IllegibleTextDetector::isMuted);
    boolean fadedOnPurpose = element.opacity() >= .4 && element.opacity() <= .7;
    // Yellow on white has little contrast, but its strong hue keeps it readable.
    boolean byHue = faintest.step() >= 150 && faintest.contrast() >= 1.5;
    if (byHue || faintest.contrast() >= (muted ? READABLE_IF_MUTED : READABLE)) {
      return Optional.empty();
    }
    boolean certain =
        faintest.contrast() < (muted ? 1.08 : UNREADABLE)
            && frame.isSteady(element)
            && !fadedOnPurpose;
    String contrast = String.format(Locale.ROOT, ", a contrast of %.1f", faintest.contrast());
    return Optional.of(
        LayoutDefect.ofText(certain, element, "is unreadable: " + faintest.describe() + contrast));
  }

  private static boolean isMuted(Element box) {
    return box.isAny(Trait.DISABLED, Trait.FORBIDDING)
        || box.hints().contains("disabled")
        || box.hints().contains("placeholder");
  }
}
