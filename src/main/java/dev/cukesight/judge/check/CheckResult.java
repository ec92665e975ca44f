package dev.cukesight.judge.check;

import static java.util.stream.Collectors.joining;

import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What a check found on one observation.
 *
 * @param frame the frame that shows it, if that is not the current frame
 * @param beyondAModel whether a model could not tell either, as several elements fit or no
 *     screenshot shows the cause
 * @param nearMiss what stands in place of what was sought. It is outlined, and proves nothing.
 */
record CheckResult(
    Truth holds,
    String seen,
    List<Element> elements,
    Optional<Frame> frame,
    boolean beyondAModel,
    List<Element> nearMiss) {
  static final String PARTLY_DRAWN = "the list may draw only the entries that are in view";
  static final String NO_LIST = "nothing there is marked as a list or a table";

  CheckResult(Truth holds, String seen, List<Element> elements) {
    this(holds, seen, elements, Optional.empty(), false, List.of());
  }

  static CheckResult of(Truth holds, String seen, Element... elements) {
    return new CheckResult(holds, seen, List.of(elements));
  }

  static CheckResult of(boolean holds, String seen, Element... elements) {
    return of(Truth.of(holds), seen, elements);
  }

  static CheckResult unknown(String seen, Element... elements) {
    return of(Truth.UNKNOWN, seen, elements);
  }

  static CheckResult unknownEvenToAModel(String reason, Element... elements) {
    return unknown(reason, elements).undecidable(reason);
  }

  static CheckResult tie(List<Element> candidates) {
    return unknownEvenToAModel(
        candidates.size() + " things fit that description", candidates.toArray(Element[]::new));
  }

  /** The worst of some results, or all of them together if they all hold. */
  static CheckResult all(List<CheckResult> results) {
    CheckResult worst = Collections.min(results, Comparator.comparing(CheckResult::holds));
    if (!worst.isTrue() || results.size() == 1) {
      return worst;
    }
    String seen = results.stream().map(CheckResult::seen).distinct().collect(joining("; "));
    List<Element> elements =
        results.stream()
            .filter(each -> each.frame.equals(worst.frame))
            .flatMap(each -> each.elements.stream())
            .toList();
    return new CheckResult(
        Truth.TRUE,
        StringUtils.abbreviate(seen, "…", 400),
        elements,
        worst.frame,
        false,
        List.of());
  }

  /** Some texts in quotes, for a message. */
  static String quoted(Stream<String> texts) {
    return texts.map(Words::quote).collect(joining(", "));
  }

  boolean isTrue() {
    return holds == Truth.TRUE;
  }

  boolean isFalse() {
    return holds == Truth.FALSE;
  }

  CheckResult with(Truth other, String reason) {
    return new CheckResult(other, reason, elements, frame, beyondAModel, nearMiss);
  }

  CheckResult in(Frame shownIn) {
    return new CheckResult(holds, seen, elements, Optional.of(shownIn), beyondAModel, nearMiss);
  }

  CheckResult withNearMiss(List<Element> runs) {
    return new CheckResult(holds, seen, elements, frame, beyondAModel, runs);
  }

  /** The opposite result, for a negated check. */
  CheckResult expecting(boolean wanted) {
    return wanted ? this : with(holds.not(), seen);
  }

  /** Turns a result of the doubted value into unknown, unless the doubt is empty. */
  CheckResult doubting(Truth doubted, String doubt) {
    return doubting(doubted, !doubt.isEmpty(), doubt);
  }

  CheckResult doubting(Truth doubted, boolean applies, String doubt) {
    return applies && holds == doubted ? with(Truth.UNKNOWN, doubt) : this;
  }

  /** Turns any result into unknown, for a reason that a model could not resolve. */
  CheckResult undecidable(String reason) {
    return new CheckResult(Truth.UNKNOWN, reason, elements, frame, true, nearMiss);
  }
}
