package dev.cukesight.judge;

import static java.util.stream.Collectors.joining;

import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.Fact;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.judge.measure.Measurement;
import dev.cukesight.judge.measure.Reading;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.Secrets;
import dev.cukesight.observe.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns a batch's checks, readings and opinions into a ruling for each step. */
record Rulings(Observer observer, Bench bench) {
  List<Ruling> on(Batch batch, int steps, Brief.Opinions opinions) {
    List<Batch.Entry> entries = batch.entries().stream().limit(steps).toList();
    List<Ruling> rulings =
        entries.stream()
            .map(
                entry ->
                    entry instanceof Batch.Measured measured
                        ? ruling(
                            measured.items().stream()
                                .map(item -> verdictOf(item, opinions, batch))
                                .toList(),
                            batch.view(),
                            opinions.replies())
                        : ((Batch.Checked) entry).ruling())
            .toList();
    int claims =
        entries.stream()
            .mapToInt(
                entry -> entry instanceof Batch.Measured measured ? measured.items().size() : 0)
            .sum();
    return claims < 2
        ? rulings
        : IntStream.range(0, rulings.size())
            .mapToObj(at -> rulings.get(at).after(new Fact.InBatch(at, rulings.size(), claims)))
            .toList();
  }

  /** Whether the first step would pass. */
  boolean opensGreen(Batch batch, Brief.Opinions opinions) {
    Batch.Entry first = batch.entries().get(0);
    return first instanceof Batch.Measured measured
        ? measured.items().stream()
            .allMatch(item -> verdictOf(item, opinions, batch).outcome() == Outcome.PASSED)
        : ((Batch.Checked) first).holds();
  }

  private Verdict verdictOf(Batch.Item item, Brief.Opinions opinions, Batch batch) {
    Verdict verdict =
        Optional.ofNullable(opinions.byItem().get(item))
            .map(
                opinion ->
                    Verdict.byModel(item.claim(), opinion, item.reading(), bench.trustsModel()))
            .orElseGet(() -> Verdict.byMeasurement(item.claim(), item.reading()));
    return new UnseenEvidence(batch.view(), observer).weigh(verdict);
  }

  private Ruling ruling(List<Verdict> verdicts, View view, List<Exhibit> replies) {
    verdicts.forEach(verdict -> enter(verdict, view));
    Verdict worst = Collections.max(verdicts, Comparator.comparing(Verdict::outcome));
    List<Exhibit> exhibits = new ArrayList<>(verdicts.stream().map(Verdict::note).toList());
    if (verdicts.stream().anyMatch(Verdict::secondLook)) {
      exhibits.add(
          new Exhibit.Note(
              Exhibit.UNSTABLE,
              "The model was unsure at first, and was given a second look. Another run may end otherwise."));
    }
    Frame frame = worst.reading().map(Reading::frame).orElse(view.now());
    exhibits.add(
        new Exhibit.Shot(
            "Screenshot", frame.picture(), worst.reading().map(Reading::boxes).orElse(List.of())));
    if (worst.reading().isEmpty()) {
      view.gone().stream()
          .map(View.Glimpse::frame)
          .distinct()
          .forEach(
              earlier ->
                  exhibits.add(
                      new Exhibit.Shot(
                          "Earlier, after the last action", earlier.picture(), List.of())));
    }
    exhibits.addAll(replies);
    return new Ruling(worst.outcome(), problem(worst, verdicts), exhibits);
  }

  /** Only what one picture settles can be judged again from that picture. */
  private void enter(Verdict verdict, View view) {
    boolean beyondOnePicture =
        (Measurement.mayScroll(verdict.claim()) && view.now().screen().hasMoreOutOfView())
            || (verdict.reading().isEmpty() && !view.gone().isEmpty());
    Secrets secrets = observer.secrets();
    Frame frame = verdict.reading().map(Reading::frame).orElse(view.now());
    if (!beyondOnePicture && !secrets.areIn(verdict.claim().text())) {
      bench
          .docket()
          .enter(
              verdict.claim().text(),
              verdict.outcome(),
              frame.picture(),
              frame.screen().reworded(secrets::redact, secrets::redactMarkup));
    }
  }

  private Problem problem(Verdict worst, List<Verdict> verdicts) {
    List<Verdict> alike =
        verdicts.stream().filter(verdict -> verdict.outcome() == worst.outcome()).toList();
    String wanted =
        (worst.outcome() == Outcome.FAILED
                ? "This is not so on %s: %s"
                : "Could not tell on %s whether this is so: %s")
            .formatted(
                observer.device().info().title(),
                alike.stream().map(verdict -> verdict.claim().text()).collect(joining("; ")));
    return new Problem(
        wanted,
        alike.stream().map(Verdict::seen).distinct().collect(joining("\n")),
        worst.advice());
  }
}
