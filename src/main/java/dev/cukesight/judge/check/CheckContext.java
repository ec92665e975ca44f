package dev.cukesight.judge.check;

import dev.cukesight.device.Device;
import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.observe.Scroller;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Optional;

/** One observation with its index, and what a person could make out in it. */
record CheckContext(ScreenObserver observer, Observation observation, ScreenIndex index) {
  private static final int MOST_RUNS_READ = 20;

  CheckContext(ScreenObserver observer, Observation observation) {
    this(observer, observation, new ScreenIndex(observation.now()));
  }

  CheckContext withoutHistory() {
    return new CheckContext(observer, observation.withoutHistory(), index);
  }

  Screen screen() {
    return index.screen();
  }

  Frame frame() {
    return observation.now();
  }

  Device device() {
    return observer.device();
  }

  /** Whether one element can be seen, scrolling to it and back if need be. */
  Truth canSee(Element element, List<Element> runs) {
    Truth here = isDrawn(frame(), element, runs);
    Element first = runs.isEmpty() ? element : runs.get(0);
    if (here == Truth.TRUE || !first.isAny(Trait.SCROLLED_AWAY, Trait.COVERED)) {
      return here;
    }
    Scroller scroller = observer.scroller();
    Optional<Frame> there = scroller.andBack(() -> scroller.reveal(first));
    Optional<Element> moved = there.flatMap(frame -> frame.screen().byId(element.id()));
    if (moved.isEmpty()) {
      return Truth.UNKNOWN;
    }
    Frame frame = there.orElseThrow();
    return isDrawn(frame, moved.get(), runs.isEmpty() ? runs : frame.screen().runsIn(moved.get()));
  }

  /**
   * For one of many elements, with no scrolling: the tree is believed about what is out of view or
   * under an overlay.
   */
  Truth maySee(Element element, List<Element> runs) {
    List<Element> parts = runs.isEmpty() ? List.of(element) : runs;
    return parts.stream().anyMatch(e -> e.isAny(Trait.SCROLLED_AWAY, Trait.COVERED, Trait.BLOCKED))
        ? Truth.of(index.actionability().isVisible(element))
        : isDrawn(frame(), element, runs);
  }

  /** Whether not finding a label proves anything: it is literal, or has shown as a text before. */
  boolean isALabel(Label label) {
    return label.isLiteral() || observer.texts().hasShown(label.text());
  }

  /** Why not finding something in a scope proves nothing; empty if it does. */
  String doubtOfAbsence(Optional<Scope> scope) {
    if (screen().activity() == Screen.Activity.LOADING) {
      return "the page is still loading";
    }
    if (screen().isMostlyCanvas()) {
      return index.doubtOfCanvas(Optional.empty());
    }
    if (screen().isPartlyUnread()) {
      return "a part of the page could not be read";
    }
    if (!screen().hasAny(Element::isText)) {
      return "the page has no text at all";
    }
    List<Element> inScope = index.elementsIn(scope);
    if (inScope.stream().anyMatch(e -> e.is(Trait.LOADING))) {
      return "the page says that a part of it is still loading";
    }
    return scope.filter(where -> inScope.isEmpty()).map(Scope::describeAbsence).orElse("");
  }

  /** The result for a missing target: false only if its quoted label is written nowhere. */
  CheckResult missing(Target target, String seen) {
    boolean certain = new AbsenceProof(index).provesAbsent(target);
    return CheckResult.of(Truth.fromBounds(false, !certain), "it could not be found; " + seen);
  }

  private static Truth isDrawn(Frame frame, Element element, List<Element> runs) {
    if (element.lacksItsPicture()) {
      return Truth.UNKNOWN;
    }
    if (runs.isEmpty()) {
      boolean hidden =
          !frame.screen().isInView(element)
              || (element.is(Trait.COVERED) && element.is(Trait.BLOCKED));
      return hidden ? Truth.FALSE : frame.hasMarks(element.box().grown(2)).or(Truth.UNKNOWN);
    }
    return runs.stream()
        .limit(MOST_RUNS_READ)
        .map(run -> frame.canRead(List.of(run)))
        .reduce(Truth.FALSE, Truth::or);
  }
}
