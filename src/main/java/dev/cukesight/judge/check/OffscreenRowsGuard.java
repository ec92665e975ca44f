package dev.cukesight.judge.check;

import dev.cukesight.find.Locator;
import dev.cukesight.phrase.Check;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Leaves a check undecided if rows that a phone's tree does not list could change its result. */
record OffscreenRowsGuard(CheckContext context, Check check) {
  CheckResult review(CheckResult result) {
    CheckCoverage coverage = new CheckCoverage(check);
    Screen screen = context.screen();
    if (!coverage.isAboutThePage()
        || result.holds() == Truth.UNKNOWN
        || !(screen.has(Trait.INCOMPLETE) || screen.has(Trait.ELSEWHERE))) {
      return result;
    }
    boolean usedOrdinal =
        coverage.target().stream()
            .anyMatch(
                target -> new Locator(target, context.index()).usedOrdinal(result.elements()));
    boolean sawAnotherValue =
        (check instanceof Check.HasState || check instanceof Check.HasValue)
            && !result.elements().isEmpty()
            && !usedOrdinal;
    // What has been found stays found, however many more rows there are.
    if (result.isTrue()
        ? !coverage.needsUnlistedRows(usedOrdinal)
        : sawAnotherValue || coverage.isAnAbsence()) {
      return result;
    }
    if (result.isTrue() && screen.root().is(Trait.ELSEWHERE) && !context.index().dialogs().any()) {
      return result.with(Truth.UNKNOWN, "the app is not in front, so its screen cannot be read");
    }
    Set<Element> inScope = new HashSet<>(context.index().elementsIn(coverage.scope()));
    for (Element part : screen.with(Trait.INCOMPLETE)) {
      // A check of the viewport misses only what a dialog hides, which is marked as translucent.
      boolean matters =
          part.is(Trait.TRANSLUCENT) || (!part.is(Trait.BLOCKED) && !coverage.isAboutTheViewport());
      if (matters && (inScope.isEmpty() || inScope.contains(part) || cutsOff(part, inScope))) {
        if (screen.canBeExplored(part)) {
          return result.undecidable(whyNotListed(part));
        }
        if (result.isTrue()) {
          return result.with(Truth.UNKNOWN, whyNotListed(part));
        }
      }
    }
    return result;
  }

  /** A scope that reaches the first or the last listed text of a list may go on beyond it. */
  private boolean cutsOff(Element list, Set<Element> inScope) {
    List<Element> runs = context.screen().runsIn(list);
    return !runs.isEmpty()
        && (inScope.contains(runs.get(0)) || inScope.contains(runs.get(runs.size() - 1)));
  }

  private static String whyNotListed(Element part) {
    String advice = "; say \"on the screen\" to mean only what shows";
    if (part.is(Trait.TRANSLUCENT)) {
      return "the phone does not list what is behind the dialog; close it first, or say \"in the dialog\"";
    }
    if (part.is(Trait.KEYBOARD)) {
      return "the keyboard hides a part of the screen" + advice;
    }
    return part.is(Trait.SIDEWAYS)
        ? "a part of the screen scrolls sideways, and the phone lists only what shows of it"
            + advice
        : "the phone lists only what shows of a list, which could not be scrolled through" + advice;
  }
}
