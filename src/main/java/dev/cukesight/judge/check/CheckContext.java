package dev.cukesight.judge.check;

import dev.cukesight.device.Gesture;
import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Optional;

/** One view, and what a person could make out in it. */
record CheckContext(ScreenObserver observer, Observation view, ScreenIndex screenIndex) {
  CheckContext(ScreenObserver observer, Observation observation) {
    this(observer, observation, new ScreenIndex(observation.now()));
  }

  Screen screen() {
    return screenIndex.screen();
  }

  /** Whether one thing can be seen, scrolling to it if need be. The page is left as it was. */
  Truth canSee(Element element, List<Element> runs) {
    Truth here = isDrawn(view.now(), element, runs);
    Element first = runs.isEmpty() ? element : runs.get(0);
    if (here == Truth.TRUE || !(first.is(Trait.SCROLLED_AWAY) || first.is(Trait.COVERED))) {
      return here;
    }
    observer.device().perform(new Gesture.Reveal(first));
    observer.settle();
    Frame there = observer.frame();
    observer.device().perform(new Gesture.ScrollBack());
    return there
        .screen()
        .byId(element.id())
        .map(moved -> isDrawn(there, moved, runs.isEmpty() ? runs : there.screen().runsIn(moved)))
        .orElse(Truth.UNKNOWN);
  }

  /**
   * For one of many things: the tree is believed about what is out of view, or under a dialog or
   * toast.
   */
  Truth maySee(Element element, List<Element> runs) {
    boolean beyondThePicture =
        (runs.isEmpty() ? List.of(element) : runs)
            .stream()
                .anyMatch(
                    e -> e.is(Trait.SCROLLED_AWAY) || e.is(Trait.COVERED) || e.is(Trait.BLOCKED));
    return beyondThePicture
        ? Truth.of(screenIndex.actionability().isVisible(element))
        : isDrawn(view.now(), element, runs);
  }

  private static Truth isDrawn(Frame frame, Element element, List<Element> runs) {
    if (element.lacksItsPicture()) {
      return Truth.UNKNOWN;
    }
    if (runs.isEmpty()) {
      return frame.screen().isInView(element)
              && (!element.is(Trait.COVERED) || !element.is(Trait.BLOCKED))
          ? frame.hasMarks(element.box().grown(2)).or(Truth.UNKNOWN)
          : Truth.FALSE;
    }
    return runs.stream()
        .limit(20)
        .map(run -> frame.canRead(List.of(run)))
        .reduce(Truth.FALSE, Truth::or);
  }

  /** Whether not finding a label proves anything: it was quoted, or has shown before as a text. */
  boolean isALabel(Label label) {
    return label.isLiteral() || observer.hasShown(label.text());
  }

  /** Why not finding something proves nothing; empty when it does. */
  String doubtOfAbsence(Optional<Scope> scope) {
    if (screen().activity() == Screen.Activity.LOADING) {
      return "the page is still loading";
    }
    if (screen().isMostlyCanvas()) {
      return screenIndex.doubtOfCanvas(Optional.empty());
    }
    if (screen().isPartlyUnread()) {
      return "a part of the page could not be read";
    }
    if (screen().elements().stream().noneMatch(e -> e.role() == Role.TEXT)) {
      return "the page has no text at all";
    }
    List<Element> inScope = screenIndex.scopes().elementsIn(scope);
    if (inScope.stream().anyMatch(e -> e.is(Trait.LOADING))) {
      return "the page says that a part of it is still loading";
    }
    return scope.filter(where -> inScope.isEmpty()).map(Scope::describeAbsence).orElse("");
  }

  /**
   * For a check whose thing is not there. That is false only if its quoted label is written
   * nowhere.
   */
  CheckResult missing(Target target, String seen) {
    boolean certain = new AbsenceProof(screenIndex).provesAbsent(target);
    return new CheckResult(
        Truth.fromBounds(false, !certain), "it could not be found; " + seen, List.of());
  }
}
