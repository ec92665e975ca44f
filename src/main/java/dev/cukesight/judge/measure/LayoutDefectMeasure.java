package dev.cukesight.judge.measure;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.cukesight.judge.audit.LayoutDefect;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.DefectKind;
import dev.cukesight.phrase.MeasurableForm.NoDefects;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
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

/** Answers claims about flaws, of one thing or of the whole screen, from the layout audit. */
final class LayoutDefectMeasure {
  private static final int MOST_DESCRIBED = 5;
  private static final int MOST_OUTLINED = 40;

  private LayoutDefectMeasure() {}

  static Truth has(VisibleMatch thing, DefectKind defectKind) {
    Set<Element> parts = new HashSet<>(thing.parts());
    Truth audited =
        thing.measuredFrame().audit().of(defectKind).stream()
            .filter(
                defect ->
                    parts.contains(defect.element())
                        || (defectKind == DefectKind.BROKEN
                            && defect.element().parent() >= 0
                            && thing
                                .measuredFrame()
                                .screen()
                                .holds(defect.element(), thing.element()))
                        || (defectKind != DefectKind.COVERED
                            && thing.runs().stream()
                                .anyMatch(
                                    run ->
                                        run.passage() == defect.element().passage()
                                            && defect.element().role() == Role.TEXT))
                        || (defectKind == DefectKind.OVERLAPPING
                            && thing.box().within(defect.box()).area() > 0))
            .map(LayoutDefect::truth)
            .reduce(Truth.FALSE, Truth::or);
    Frame frame = thing.frame();
    boolean inTheClear =
        thing.drawn() == Truth.TRUE && thing.parts().stream().allMatch(e -> e.cover().isEmpty());
    boolean dimmed = frame.isBehindADialog(thing.element());
    return switch (defectKind) {
      case COVERED -> {
        boolean covered =
            thing.element().is(Trait.COVERED)
                || thing.runs().stream().anyMatch(run -> run.is(Trait.COVERED));
        yield audited.or(
            Truth.fromBounds(
                covered,
                !inTheClear || dimmed || has(thing, DefectKind.OVERLAPPING) != Truth.FALSE));
      }
      case CUT_OFF -> {
        boolean whole =
            thing.parts().stream()
                    .noneMatch(
                        e ->
                            e.is(Trait.CLIPPED) || e.is(Trait.CRAMPED) || e.is(Trait.SCROLLED_AWAY))
                && !thing.element().is(Trait.CROPPED);
        boolean itsOwnWords =
            thing.runs().stream().anyMatch(run -> run.is(Trait.CLIPPED) || run.is(Trait.CRAMPED));
        boolean offTheSide =
            thing.runs().stream()
                .anyMatch(
                    run ->
                        run.box().x() < frame.screen().viewport().width() - 4
                            && run.box().right() > frame.screen().viewport().width() + 4);
        yield Truth.of(offTheSide || (itsOwnWords && audited != Truth.FALSE))
            .or(audited.and(Truth.UNKNOWN))
            .or(Truth.fromBounds(false, !whole || !inTheClear));
      }
      case BROKEN -> audited;
      default -> audited.or(Truth.fromBounds(false, !inTheClear || dimmed));
    };
  }

  /** Reads the sheets, or only the given parts of them. */
  static MeasurementResult read(
      NoDefects form,
      List<MeasuredFrame> sheets,
      Function<MeasuredFrame, Predicate<Element>> counts,
      boolean seesAll) {
    MeasurementResult worst = null;
    for (MeasuredFrame measuredFrame : sheets) {
      MeasurementResult measurement =
          read(form.kinds(), measuredFrame, counts.apply(measuredFrame));
      worst =
          worst == null || measurement.truth().compareTo(worst.truth()) < 0 ? measurement : worst;
    }
    return requireNonNull(worst).truth() == Truth.TRUE && !seesAll
        ? new MeasurementResult(
            Truth.UNKNOWN,
            "no defect was found, but not all of the page could be measured",
            worst.frame(),
            List.of())
        : worst;
  }

  private static MeasurementResult read(
      Set<DefectKind> flaws, MeasuredFrame measuredFrame, Predicate<Element> counts) {
    if (measuredFrame.screen().elements().isEmpty()) {
      return new MeasurementResult(
          Truth.UNKNOWN, "the screen's elements are not known", measuredFrame.frame(), List.of());
    }
    Function<Stream<DefectKind>, List<LayoutDefect>> defectsOf =
        kinds ->
            kinds
                .sorted()
                .flatMap(defectKind -> measuredFrame.audit().of(defectKind).stream())
                .filter(defect -> counts.test(defect.element()))
                .sorted(Comparator.comparing(LayoutDefect::truth).reversed())
                .toList();
    List<LayoutDefect> defects = defectsOf.apply(flaws.stream());
    Truth truth = defects.isEmpty() ? Truth.TRUE : defects.get(0).truth().not();
    if (defects.isEmpty()) {
      defects =
          defectsOf
              .apply(flaws.stream().flatMap(LayoutDefectMeasure::mayPassFor).distinct())
              .stream()
              .filter(defect -> defect.certain() && !defect.element().role().isControl())
              .toList();
      truth = Truth.fromBounds(defects.isEmpty(), true);
    }
    Optional<Box> blindSpot =
        truth == Truth.TRUE && !flaws.equals(Set.of(DefectKind.BROKEN))
            ? measuredFrame.audit().blindSpot()
            : Optional.empty();
    if (blindSpot.isPresent()) {
      return new MeasurementResult(
          Truth.UNKNOWN,
          "the screen has writing that could not be measured",
          measuredFrame.frame(),
          List.of(blindSpot.get()));
    }
    List<String> seen = defects.stream().map(LayoutDefect::describe).distinct().toList();
    return new MeasurementResult(
        truth,
        seen.isEmpty()
            ? "the layout audit found no such defect"
            : seen.stream().limit(MOST_DESCRIBED).collect(joining("; "))
                + (seen.size() > MOST_DESCRIBED
                    ? "; and %d more".formatted(seen.size() - MOST_DESCRIBED)
                    : ""),
        measuredFrame.frame(),
        defects.stream()
            .limit(MOST_OUTLINED)
            .map(defect -> defect.box().within(measuredFrame.screen().viewport()))
            .toList());
  }

  /** Half-covered words look cut off, and words on top of others cannot be read. */
  private static Stream<DefectKind> mayPassFor(DefectKind defectKind) {
    return switch (defectKind) {
      case CUT_OFF -> Stream.of(DefectKind.COVERED);
      case UNREADABLE, COVERED -> Stream.of(DefectKind.OVERLAPPING);
      default -> Stream.empty();
    };
  }
}
