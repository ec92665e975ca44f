package dev.cukesight.judge.measure;

import dev.cukesight.find.Recogniser;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.judge.audit.Audit;
import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;

/** A frame with what has been worked out about it, which all the claims of a batch share. */
record Sheet(Frame frame, ScreenIndex screenIndex, Audit audit) {
  private static final int MOST_RUNS = 20;

  Sheet(Frame frame) {
    this(frame, new ScreenIndex(frame), new Audit(frame));
  }

  Screen screen() {
    return frame.screen();
  }

  List<Element> inView() {
    return screen().elements().stream()
        .filter(
            e ->
                screen().isInView(e)
                    && (!e.is(Trait.SCROLLED_AWAY)
                        || e.box().shareIn(screen().viewport()) < 1
                        || hasTextInView(e)))
        .toList();
  }

  /** By the pixels: the tree lists things that are painted over, or paint nothing. */
  Truth isDrawn(Element element, List<Element> parts) {
    List<Element> runs = parts.stream().filter(e -> e.role() == Role.TEXT).toList();
    if (element.role() == Role.TEXT) {
      return frame.canRead(runs);
    }
    if (element.is(Trait.COVERED) && runs.stream().allMatch(run -> run.is(Trait.COVERED))) {
      return Truth.FALSE;
    }
    if (element.lacksItsPicture()) {
      return Truth.UNKNOWN;
    }
    Truth content =
        runs.isEmpty()
            ? Truth.banded(
                frame.hasMarks(element.box().grown(2)) == Truth.TRUE
                    && (element.box().shareIn(screen().viewport()) > .5),
                true)
            : runs.stream()
                .filter(screen()::isInView)
                .limit(MOST_RUNS)
                .map(run -> frame.canRead(List.of(run)))
                .reduce(Truth.FALSE, Truth::or);
    return Truth.banded(
        content == Truth.TRUE && frame.isSteady(element),
        content == Truth.TRUE || frame.hasMarks(element.box().grown(2)) != Truth.FALSE);
  }

  boolean hasOwnShape(Element element) {
    return Recogniser.hasOwnShape(element, screen());
  }

  private boolean hasTextInView(Element element) {
    return screen().runsIn(element).stream().anyMatch(screen()::isInView);
  }
}
