package dev.cukesight.judge.audit;

import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the pictures that did not load. */
record BrokenImageDetector(Frame frame) {
  /** What a component draws in place of a picture that failed. */
  private static final Pattern STAND_IN =
      Pattern.compile(
          "\\b(image|img|photo|picture) (is )?(error|broken|fail\\w*)\\b|\\bbroken (image|img)\\b");

  List<LayoutDefect> all() {
    Screen screen = frame.screen();
    List<Element> suspects =
        screen.outermost(
            screen.elements().stream()
                .filter(e -> e.is(Trait.BROKEN) || e.is(Trait.UNLOADED) || e.hintsAt(STAND_IN))
                .toList());
    List<LayoutDefect> defects = new ArrayList<>();
    for (Element image : suspects) {
      if (screen.isInView(image)) {
        // A missing background leaves a plain box, and an overlay may hide the gap.
        boolean certain =
            !image.is(Trait.UNLOADED)
                && !image.is(Trait.COVERED)
                && (image.role() == Role.IMAGE
                    || screen.runsIn(image).isEmpty()
                    || image.hintsAt(STAND_IN));
        String name =
            image.name().isEmpty() ? "an image" : "the image " + Words.quote(image.name());
        defects.add(new LayoutDefect(certain, image, image.box(), name + " has not loaded"));
      }
    }
    screen.elements().stream()
        .filter(e -> e.role() == Role.IMAGE && e.is(Trait.PHOTO) && !suspects.contains(e))
        .filter(e -> e.box().shareIn(screen.viewport()) > .9 && e.box().height() >= 24)
        .filter(e -> !e.is(Trait.SCROLLED_AWAY) && e.cover().isEmpty() && !frame.isBehindADialog(e))
        .filter(e -> frame.hasMarks(e.box().grown(2)) == Truth.FALSE)
        .forEach(e -> defects.add(new LayoutDefect(false, e, e.box(), "an image draws nothing")));
    Element page = screen.elements().get(0);
    if (suspects.isEmpty() && page.is(Trait.LOST_A_PICTURE)) {
      defects.add(
          new LayoutDefect(
              false,
              page,
              screen.viewport().grown(-6),
              "an image is missing: the page asked for one, and did not get it"));
    }
    return defects;
  }
}
