package dev.cukesight.judge.audit;

import dev.cukesight.observe.Frame;
import dev.cukesight.observe.OpenDialogs;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the images that did not load. */
record BrokenImageDetector(Frame frame, OpenDialogs dialogs) {
  /** The class names of what a component draws in place of an image that failed. */
  private static final Pattern STAND_IN =
      Pattern.compile(
          "\\b(image|img|photo|picture) (is )?(error|broken|fail\\w*)\\b|\\bbroken (image|img)\\b");

  List<LayoutDefect> all() {
    Screen screen = frame.screen();
    List<Element> failed =
        screen.outermost(
            screen.elements(), e -> e.isAny(Trait.BROKEN, Trait.UNLOADED) || e.hintsAt(STAND_IN));
    List<LayoutDefect> defects = new ArrayList<>();
    failed.stream().filter(screen::isInView).map(this::notLoaded).forEach(defects::add);
    screen.with(Trait.PHOTO).stream()
        .filter(image -> !failed.contains(image) && isBlank(image))
        .forEach(image -> defects.add(LayoutDefect.of(false, image, "an image draws nothing")));
    if (failed.isEmpty() && screen.root().is(Trait.LOST_A_PICTURE)) {
      defects.add(
          LayoutDefect.ofPage(
              screen, "an image is missing: the page asked for one, and did not get it"));
    }
    return defects;
  }

  private LayoutDefect notLoaded(Element image) {
    // A missing background leaves a plain box, and an overlay may hide the gap.
    boolean certain =
        !image.isAny(Trait.UNLOADED, Trait.COVERED)
            && (image.role() == Role.IMAGE
                || !frame.screen().hasText(image)
                || image.hintsAt(STAND_IN));
    String name = image.name().isEmpty() ? "an image" : "the image " + Words.quote(image.name());
    return LayoutDefect.of(certain, image, name + " has not loaded");
  }

  private boolean isBlank(Element image) {
    return image.role() == Role.IMAGE
        && image.box().shareIn(frame.screen().viewport()) > .9
        && image.box().height() >= 24
        && !image.is(Trait.SCROLLED_AWAY)
        && image.cover().isEmpty()
        && !dialogs.cover(image)
        && frame.hasMarks(image.box().grown(2)) == Truth.FALSE;
  }
}
