package dev.cukesight.judge;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.judge.check.Checker;
import dev.cukesight.judge.measure.Measurement;
import dev.cukesight.judge.measure.Reading;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.Tour;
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
import org.jspecify.annotations.Nullable;

/**
 * The questions that can be answered about one view, with what checks and measurement make of them.
 */
final class Batch {
  /** A step of the batch: a check with its ruling, or claims with their readings. */
  sealed interface Entry {}

  record Checked(Ruling ruling) implements Entry {
    boolean holds() {
      return ruling.outcome() == Outcome.PASSED;
    }
  }

  record Measured(List<Item> items) implements Entry {}

  record Item(Claim claim, Optional<Reading> reading) {
    boolean isFalse() {
      return measures(Truth.FALSE);
    }

    boolean isNotYetTrue() {
      return reading.isPresent() && !measures(Truth.TRUE);
    }

    boolean measures(Truth truth) {
      return reading.filter(found -> found.truth() == truth).isPresent();
    }
  }

  private final Observer observer;
  private final View view;
  private final Measurement measurement;
  private final List<Entry> entries = new ArrayList<>();
  private @Nullable Tour tour;

  private Batch(View view, Observer observer) {
    this.observer = observer;
    this.view = view;
    measurement = new Measurement(view, this::tour);
  }

  /**
   * Ends before the first later check that does not hold on the view: that one is waiting for a new
   * state.
   */
  static Batch upToANewState(
      List<Instruction.Question> questions, View view, Observer observer, Bench bench) {
    Batch batch = new Batch(view, observer);
    for (Instruction.Question question : questions) {
      Entry entry = batch.entryFor(question, bench);
      boolean waiting = entry instanceof Checked checked && !checked.holds();
      if (!waiting || batch.entries.isEmpty()) {
        batch.entries.add(entry);
      }
      if (waiting) {
        break;
      }
    }
    return batch;
  }

  static Batch ofAll(List<Instruction.Question> questions, Observer observer, Bench bench) {
    Batch batch = new Batch(observer.view(), observer);
    questions.forEach(question -> batch.entries.add(batch.entryFor(question, bench)));
    return batch;
  }

  private Entry entryFor(Instruction.Question question, Bench bench) {
    if (question instanceof Instruction.Claims claims) {
      return new Measured(claims.claims().stream().map(this::measured).toList());
    }
    Checker.Finding finding = new Checker(observer).on(question.asExact().orElseThrow(), view);
    if (question instanceof Instruction.Likely likely) {
      if (!bench.hasAnEyeFor(likely)) {
        return new Checked(finding.withNoEyeFor(likely.claim(), observer.device().info().title()));
      }
      boolean passed = finding.ruling().outcome() == Outcome.PASSED;
      Claim claim = likely.claim();
      if (finding.needsAnEye()) {
        return new Measured(List.of(measured(claim)));
      }
      if (Measurement.seesMoreThanACheck(claim) || (!passed && Measurement.isAboutLooks(claim))) {
        Item item = measured(claim);
        // A check that failed may have taken the words for a value, or for a place to look in.
        boolean stands =
            passed
                ? !(measurement.mustConfirm(claim) ? item.isNotYetTrue() : item.isFalse())
                : (likely.check() instanceof Exact.InOrder || !Measurement.isAboutLooks(claim))
                    && !item.measures(Truth.TRUE);
        if (!stands) {
          return new Measured(List.of(item));
        }
      }
    }
    return new Checked(finding.ruling());
  }

  private Item measured(Claim claim) {
    return new Item(claim, measurement.of(claim));
  }

  View view() {
    return view;
  }

  Measurement measurement() {
    return measurement;
  }

  Tour tour() {
    tour = tour == null ? Tour.of(view.now(), observer) : tour;
    return tour;
  }

  List<Entry> entries() {
    return entries;
  }

  List<Item> items() {
    return entries.stream().flatMap(Batch::itemsOf).toList();
  }

  /**
   * How many steps, from the first on, are neither a check that does not hold nor have such a
   * claim.
   */
  int stepsBefore(Predicate<Item> unwanted) {
    return (int)
        entries.stream()
            .takeWhile(
                entry ->
                    entry instanceof Checked checked
                        ? checked.holds()
                        : itemsOf(entry).noneMatch(unwanted))
            .count();
  }

  private static Stream<Item> itemsOf(Entry entry) {
    return entry instanceof Measured measured ? measured.items().stream() : Stream.empty();
  }
}
