package dev.cukesight.judge.measure;

import dev.cukesight.find.KindRecogniser;
import dev.cukesight.find.Region;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.judge.audit.LayoutAudit;
import dev.cukesight.judge.measure.VisibleMatch.Age;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.stream.Stream;

/** A frame with its cached analysis, which all the claims of a batch share. */
record MeasuredFrame(Frame frame, ScreenIndex index, LayoutAudit audit) {
  private static final int MOST_RUNS = 20;

  MeasuredFrame(Frame frame) {
    this(frame, new ScreenIndex(frame), new LayoutAudit(frame));
  }

  Screen screen() {
    return frame.screen();
  }

  List<Element> inView() {
    Screen screen = screen();
    return screen.where(
        e ->
            screen.isInView(e)
                && (!e.is(Trait.SCROLLED_AWAY)
                    || e.box().shareIn(screen.viewport()) < 1
                    || screen.runsIn(e).stream().anyMatch(screen::isInView)));
  }

  VisibleMatch match(ElementKind kind, Element element, Truth identity) {
    return match(kind, new Region(element, screen().subtree(element)), identity);
  }

  VisibleMatch match(ElementKind kind, Region region, Truth identity) {
    Element root = region.root();
    Age age = frame.isInStaleToast(root) ? Age.LEFT_OVER : Age.PRESENT;
    return new VisibleMatch(
        kind, this, root, region.elements(), root.hints(), identity, isDrawn(region), age);
  }

  /** For a kind that has its own test of whether it is drawn. */
  VisibleMatch match(ElementKind kind, Element element, Truth identity, Truth drawn) {
    List<Element> parts = screen().subtree(element);
    return new VisibleMatch(
        kind, this, element, parts, element.hints(), identity, drawn, Age.PRESENT);
  }

  /** Whether any of the first few texts, each given as its runs, can be read. */
  Truth canReadAny(Stream<List<Element>> texts) {
    return texts.limit(MOST_RUNS).map(frame::canRead).reduce(Truth.FALSE, Truth::or);
  }

  boolean hasOwnShape(Element element) {
    return KindRecogniser.hasOwnShape(element, screen());
  }

  /** Goes by the pixels, as the tree lists elements that are painted over, or paint nothing. */
  private Truth isDrawn(Region region) {
    Element root = region.root();
    List<Element> runs = region.elements().stream().filter(Element::isText).toList();
    if (root.isText()) {
      return frame.canRead(runs);
    }
    if (root.is(Trait.COVERED) && runs.stream().allMatch(run -> run.is(Trait.COVERED))) {
      return Truth.FALSE;
    }
    if (root.lacksItsPicture()) {
      return Truth.UNKNOWN;
    }
    Box around = root.box().grown(2);
    boolean hasContent =
        runs.isEmpty()
            ? frame.hasMarks(around) == Truth.TRUE && root.box().shareIn(screen().viewport()) > .5
            : canReadAny(runs.stream().filter(screen()::isInView).map(List::of)) == Truth.TRUE;
    return Truth.fromBounds(
        hasContent && frame.isSteady(root), hasContent || frame.hasMarks(around) != Truth.FALSE);
  }
}
