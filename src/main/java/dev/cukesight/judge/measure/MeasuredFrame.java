package dev.cukesight.judge.measure;

import dev.cukesight.find.KindRecogniser;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.judge.audit.LayoutAudit;
import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;

/** A frame with what has been worked out about it, which all the claims of a batch share. */
record MeasuredFrame(Frame frame, ScreenIndex screenIndex, LayoutAudit audit) {
  private static final int MOST_RUNS = 20;

  MeasuredFrame(Frame frame) {
    this(frame, new ScreenIndex(frame), new LayoutAudit(frame));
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
            ? Truth.fromBounds(
                frame.hasMarks(element.box().grown(2)) == Truth.TRUE
                    && (element.box().shareIn(screen().viewport()) > .5),
                true)
            : runs.stream()
                .filter(screen()::isInView)
                .limit(MOST_RUNS)
                .map(run -> frame.canRead(List.of(run)))
                .reduce(Truth.FALSE, Truth::or);
    return Truth.fromBounds(
        content == Truth.TRUE && frame.isSteady(element),
        content == Truth.TRUE || frame.hasMarks(element.box().grown(2)) != Truth.FALSE);
  }

  boolean hasOwnShape(Element element) {
    return KindRecogniser.hasOwnShape(element, screen());
  }

  private boolean hasTextInView(Element element) {
    return screen().runsIn(element).stream().anyMatch(screen()::isInView);
  }
}
