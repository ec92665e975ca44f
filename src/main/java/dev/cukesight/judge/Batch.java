package dev.cukesight.judge;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.judge.check.Checker;
import dev.cukesight.judge.measure.Measurement;
import dev.cukesight.judge.measure.Reading;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The questions that can be answered about one view, with what checks and measurement make of them.
 */
final class Batch {
  /** A step of the batch: a check with its ruling, or claims with their readings. */
  sealed interface Entry {}

  record Checked(Ruling ruling) implements Entry {}

  record Measured(List<Item> items) implements Entry {}

  record Item(Claim claim, Optional<Reading> reading) {
    boolean measures(Truth truth) {
      return reading.filter(found -> found.truth() == truth).isPresent();
    }
  }

  private final View view;
  private final List<Entry> entries = new ArrayList<>();

  /**
   * Ends before the first check that does not hold on the view: that one is waiting for a new
   * state.
   */
  Batch(
      List<Instruction.Question> questions,
      Observer observer,
      Predicate<Instruction.Likely> hasAnEyeFor) {
    view = observer.view();
    for (Instruction.Question question : questions) {
      if (question instanceof Instruction.Claims claims) {
        entries.add(measured(claims.claims()));
        continue;
      }
      Checker.Finding finding = new Checker(observer).on(question.asExact().orElseThrow(), view);
      if (finding.needsAnEye()
          && question instanceof Instruction.Likely likely
          && hasAnEyeFor.test(likely)
          && (entries.isEmpty() || !(likely.check() instanceof Exact.Within))) {
        entries.add(measured(List.of(likely.claim())));
      } else if (finding.ruling().outcome() == Outcome.PASSED || entries.isEmpty()) {
        entries.add(new Checked(finding.ruling()));
      } else {
        break;
      }
    }
  }

  private Measured measured(List<Claim> claims) {
    return new Measured(
        claims.stream().map(claim -> new Item(claim, Measurement.of(claim, view))).toList());
  }

  View view() {
    return view;
  }

  List<Entry> entries() {
    return entries;
  }

  List<Item> items() {
    return entries.stream().flatMap(Batch::itemsOf).toList();
  }

  /** How many steps, from the first on, have no claim of that description. */
  int stepsBefore(Predicate<Item> unwanted) {
    return (int) entries.stream().takeWhile(entry -> itemsOf(entry).noneMatch(unwanted)).count();
  }

  private static Stream<Item> itemsOf(Entry entry) {
    return entry instanceof Measured measured ? measured.items().stream() : Stream.empty();
  }
}
