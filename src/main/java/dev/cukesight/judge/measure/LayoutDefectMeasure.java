package dev.cukesight.judge.measure;

import dev.cukesight.judge.audit.LayoutDefect;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.DefectKind;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Answers claims about layout defects, of one element or of the whole screen, from the audit. */
final class LayoutDefectMeasure {
  private static final int MOST_DESCRIBED = 5;
  private static final int MOST_OUTLINED = 40;

  private LayoutDefectMeasure() {}

  static Truth has(VisibleMatch match, DefectKind kind) {
    Set<Element> parts = new HashSet<>(match.parts());
    Truth audited =
        match.measuredFrame().audit().of(kind).stream()
            .filter(defect -> parts.contains(defect.element()) || extendsTo(match, defect, kind))
            .map(LayoutDefect::truth)
            .reduce(Truth.FALSE, Truth::or);
    boolean isClear =
        match.drawn() == Truth.TRUE && parts.stream().allMatch(e -> e.cover().isEmpty());
    Truth unseen = Truth.fromBounds(false, !isClear || match.isBehindADialog());
    return switch (kind) {
      case COVERED -> {
        boolean covered =
            match.element().is(Trait.COVERED)
                || match.runs().stream().anyMatch(run -> run.is(Trait.COVERED));
        yield audited
            .or(Truth.of(covered))
            .or(has(match, DefectKind.OVERLAPPING).and(Truth.UNKNOWN));
      }
      case CUT_OFF -> isCutOff(match, audited, isClear);
      case BROKEN -> audited;
      default -> audited.or(unseen);
    };
  }

  /** Whether a defect of another element is the match's too. */
  private static boolean extendsTo(VisibleMatch match, LayoutDefect defect, DefectKind kind) {
    Element element = defect.element();
    boolean sharesAPassage =
        element.isText()
            && match.runs().stream().anyMatch(run -> run.passage() == element.passage());
    return switch (kind) {
      case COVERED -> false;
      case BROKEN ->
          sharesAPassage
              || (element.parent() >= 0 && match.screen().holds(element, match.element()));
      case OVERLAPPING -> sharesAPassage || match.box().within(defect.box()).area() > 0;
      default -> sharesAPassage;
    };
  }

  private static Truth isCutOff(VisibleMatch match, Truth audited, boolean isClear) {
    double side = match.screen().viewport().width();
    boolean offTheSide =
        match.runs().stream()
            .anyMatch(run -> run.box().x() < side - 4 && run.box().right() > side + 4);
    boolean inItsWords =
        match.runs().stream().anyMatch(run -> run.isAny(Trait.CLIPPED, Trait.CRAMPED));
    boolean whole =
        !match.element().is(Trait.CROPPED)
            && match.parts().stream()
                .noneMatch(e -> e.isAny(Trait.CLIPPED, Trait.CRAMPED, Trait.SCROLLED_AWAY));
    return Truth.fromBounds(
        offTheSide || (inItsWords && audited != Truth.FALSE),
        audited != Truth.FALSE || !whole || !isClear);
  }

  /**
   * Whether the frames have no defect of those kinds.
   *
   * @param counts which elements of each frame the claim is about
   * @param seesAll the frames show all that the claim is about
   */
  static MeasurementResult read(
      Set<DefectKind> kinds,
      List<MeasuredFrame> frames,
      Function<MeasuredFrame, Predicate<Element>> counts,
      boolean seesAll) {
    MeasurementResult worst =
        frames.stream()
            .map(frame -> read(kinds, frame, counts.apply(frame)))
            .min(Comparator.comparing(MeasurementResult::truth))
            .orElseThrow();
    return worst.truth() == Truth.TRUE && !seesAll
        ? MeasurementResult.unknown(
            "no defect was found, but not all of the page could be measured", worst.frame())
        : worst;
  }

  private static MeasurementResult read(
      Set<DefectKind> kinds, MeasuredFrame measured, Predicate<Element> counts) {
    Frame frame = measured.frame();
    if (frame.screen().elements().isEmpty()) {
      return MeasurementResult.unknown("the screen's elements are not known", frame);
    }
    List<LayoutDefect> defects = defectsOf(kinds.stream(), measured, counts);
    if (!defects.isEmpty()) {
      return found(defects.get(0).truth().not(), defects, frame);
    }
    List<LayoutDefect> alike =
        defectsOf(kinds.stream().flatMap(LayoutDefectMeasure::mayPassFor), measured, counts)
            .stream()
            .filter(defect -> defect.certain() && !defect.element().isControl())
            .toList();
    if (!alike.isEmpty()) {
      return found(Truth.UNKNOWN, alike, frame);
    }
    Optional<Box> blindSpot =
        kinds.equals(Set.of(DefectKind.BROKEN)) ? Optional.empty() : measured.audit().blindSpot();
    String seen =
        blindSpot.isEmpty()
            ? "the layout audit found no such defect"
            : "the screen has writing that could not be measured";
    return new MeasurementResult(
        Truth.fromBounds(blindSpot.isEmpty(), true), seen, frame, blindSpot.stream().toList());
  }

  /** The certain defects come first. */
  private static List<LayoutDefect> defectsOf(
      Stream<DefectKind> kinds, MeasuredFrame measured, Predicate<Element> counts) {
    return kinds
        .distinct()
        .sorted()
        .flatMap(kind -> measured.audit().of(kind).stream())
        .filter(defect -> counts.test(defect.element()))
        .sorted(Comparator.comparing(LayoutDefect::truth).reversed())
        .toList();
  }

  private static MeasurementResult found(Truth truth, List<LayoutDefect> defects, Frame frame) {
    List<String> all = defects.stream().map(LayoutDefect::describe).distinct().toList();
    String seen =
        MeasurementResult.firstOf(all.size(), all.stream().limit(MOST_DESCRIBED).toList());
    List<Box> boxes =
        defects.stream()
            .limit(MOST_OUTLINED)
            .map(defect -> defect.box().within(frame.screen().viewport()))
            .toList();
    return new MeasurementResult(truth, seen, frame, boxes);
  }

  /** Half-covered words look cut off, and words on top of others cannot be read. */
  private static Stream<DefectKind> mayPassFor(DefectKind kind) {
    return switch (kind) {
      case CUT_OFF -> Stream.of(DefectKind.COVERED);
      case UNREADABLE, COVERED -> Stream.of(DefectKind.OVERLAPPING);
      default -> Stream.empty();
    };
  }
}
