package dev.cukesight.judge.measure;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.cukesight.judge.audit.Defect;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Flaw;
import dev.cukesight.phrase.Form.Sound;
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
final class Soundness {
  private static final int MOST_DESCRIBED = 5;
  private static final int MOST_OUTLINED = 40;

  private Soundness() {}

  static Truth has(Sighting thing, Flaw flaw) {
    Set<Element> parts = new HashSet<>(thing.parts());
    Truth audited =
        thing.sheet().audit().of(flaw).stream()
            .filter(
                defect ->
                    parts.contains(defect.element())
                        || (flaw == Flaw.BROKEN
                            && defect.element().parent() >= 0
                            && thing.sheet().screen().holds(defect.element(), thing.element()))
                        || (flaw != Flaw.COVERED
                            && thing.runs().stream()
                                .anyMatch(
                                    run ->
                                        run.passage() == defect.element().passage()
                                            && defect.element().role() == Role.TEXT))
                        || (flaw == Flaw.OVERLAPPING
                            && thing.box().within(defect.box()).area() > 0))
            .map(Defect::truth)
            .reduce(Truth.FALSE, Truth::or);
    Frame frame = thing.frame();
    boolean inTheClear =
        thing.drawn() == Truth.TRUE && thing.parts().stream().allMatch(e -> e.cover().isEmpty());
    boolean dimmed = frame.isBehindADialog(thing.element());
    return switch (flaw) {
      case COVERED -> {
        boolean covered =
            thing.element().is(Trait.COVERED)
                || thing.runs().stream().anyMatch(run -> run.is(Trait.COVERED));
        yield audited.or(
            Truth.banded(
                covered, !inTheClear || dimmed || has(thing, Flaw.OVERLAPPING) != Truth.FALSE));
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
            .or(Truth.banded(false, !whole || !inTheClear));
      }
      case BROKEN -> audited;
      default -> audited.or(Truth.banded(false, !inTheClear || dimmed));
    };
  }

  /** Reads the sheets, or only the given parts of them. */
  static Reading read(
      Sound form, List<Sheet> sheets, Function<Sheet, Predicate<Element>> counts, boolean seesAll) {
    Reading worst = null;
    for (Sheet sheet : sheets) {
      Reading reading = read(form.flaws(), sheet, counts.apply(sheet));
      worst = worst == null || reading.truth().compareTo(worst.truth()) < 0 ? reading : worst;
    }
    return requireNonNull(worst).truth() == Truth.TRUE && !seesAll
        ? new Reading(
            Truth.UNKNOWN,
            "no defect was found, but not all of the page could be measured",
            worst.frame(),
            List.of())
        : worst;
  }

  private static Reading read(Set<Flaw> flaws, Sheet sheet, Predicate<Element> counts) {
    if (sheet.screen().elements().isEmpty()) {
      return new Reading(
          Truth.UNKNOWN, "the screen's elements are not known", sheet.frame(), List.of());
    }
    Function<Stream<Flaw>, List<Defect>> defectsOf =
        kinds ->
            kinds
                .sorted()
                .flatMap(flaw -> sheet.audit().of(flaw).stream())
                .filter(defect -> counts.test(defect.element()))
                .sorted(Comparator.comparing(Defect::truth).reversed())
                .toList();
    List<Defect> defects = defectsOf.apply(flaws.stream());
    Truth truth = defects.isEmpty() ? Truth.TRUE : defects.get(0).truth().not();
    if (defects.isEmpty()) {
      defects =
          defectsOf.apply(flaws.stream().flatMap(Soundness::mayPassFor).distinct()).stream()
              .filter(defect -> defect.certain() && !defect.element().role().isControl())
              .toList();
      truth = Truth.banded(defects.isEmpty(), true);
    }
    Optional<Box> blindSpot =
        truth == Truth.TRUE && !flaws.equals(Set.of(Flaw.BROKEN))
            ? sheet.audit().blindSpot()
            : Optional.empty();
    if (blindSpot.isPresent()) {
      return new Reading(
          Truth.UNKNOWN,
          "the screen has writing that could not be measured",
          sheet.frame(),
          List.of(blindSpot.get()));
    }
    List<String> seen = defects.stream().map(Defect::describe).distinct().toList();
    return new Reading(
        truth,
        seen.isEmpty()
            ? "the layout audit found no such defect"
            : seen.stream().limit(MOST_DESCRIBED).collect(joining("; "))
                + (seen.size() > MOST_DESCRIBED
                    ? "; and %d more".formatted(seen.size() - MOST_DESCRIBED)
                    : ""),
        sheet.frame(),
        defects.stream()
            .limit(MOST_OUTLINED)
            .map(defect -> defect.box().within(sheet.screen().viewport()))
            .toList());
  }

  /** Half-covered words look cut off, and words on top of others cannot be read. */
  private static Stream<Flaw> mayPassFor(Flaw flaw) {
    return switch (flaw) {
      case CUT_OFF -> Stream.of(Flaw.COVERED);
      case UNREADABLE, COVERED -> Stream.of(Flaw.OVERLAPPING);
      default -> Stream.empty();
    };
  }
}
