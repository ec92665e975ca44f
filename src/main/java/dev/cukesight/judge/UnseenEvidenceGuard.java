package dev.cukesight.judge;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.judge.measure.ClaimMeasurer;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.PendingResponse;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.screen.Words;
import java.util.Optional;

/** What no picture shows, and what yet stands against a verdict on a claim. */
record UnseenEvidenceGuard(Observation view, ScreenObserver observer) {
  /** A claim about the loading itself is judged while it lasts. */
  static boolean waitsForTheAnswer(Claim claim) {
    return denies(claim) || !claim.speaksOf(Claim.Topic.LOADING);
  }

  ClaimVerdict weigh(ClaimVerdict verdict) {
    return verdict.outcome() == Outcome.UNDECIDED
        ? verdict
        : doubtOf(verdict)
            .map(
                doubt ->
                    new ClaimVerdict(
                        verdict.claim(),
                        new VerdictNoteTitle(Outcome.UNDECIDED, VerdictNoteTitle.Decider.NOBODY),
                        doubt + "\nSo far: " + verdict.seen(),
                        "look at the steps before this one; if the app is only slow, raise cukesight.timeout.",
                        verdict.reading(),
                        verdict.secondLook()))
            .orElse(verdict);
  }

  private Optional<String> doubtOf(ClaimVerdict verdict) {
    Claim claim = verdict.claim();
    Optional<String> unanswered =
        view.pending()
            .filter(pending -> pending.certain() && waitsForTheAnswer(claim))
            .filter(
                pending ->
                    verdict.outcome() == Outcome.FAILED
                        || denies(claim)
                        || !pending.changedTheScreen())
            .map(PendingResponse::describe);
    if (unanswered.isPresent() || verdict.outcome() == Outcome.FAILED) {
      return unanswered;
    }
    ScreenIndex screenIndex = new ScreenIndex(view.now());
    boolean denies = denies(claim);
    if (claim.extent() == ScreenOrPage.PAGE
        && (denies || claim.speaksOf(Claim.Topic.UNIVERSAL))
        && !screenIndex.partlyDrawnLists().isEmpty()) {
      return Optional.of("a list may draw only the entries that are in view");
    }
    if (!denies) {
      return Optional.empty();
    }
    if (claim.speaksOf(Claim.Topic.OVERLAY) && observer.unansweredAlert().isPresent()) {
      return Optional.of(
          "the last action raised the browser's own alert, which no step has answered");
    }
    if (claim.speaksOf(Claim.Topic.MESSAGE)
        && screenIndex.screen().elements().stream().anyMatch(e -> !e.markup().bubble().isEmpty())) {
      return Optional.of("the browser refused a field, in a bubble that no picture shows");
    }
    if (claim.quotations().stream().anyMatch(new AbsenceProof(screenIndex)::mayNameMarkup)) {
      return Optional.of("it quotes what reads as a selector, which no picture shows");
    }
    return view.goneMessages().stream()
        .filter(
            message -> claim.speaksOf(Claim.Topic.MESSAGE) && !claim.speaksOf(Claim.Topic.LEAVING))
        .findFirst()
        .map(
            message ->
                "a message showed after the last action, and went again: " + Words.quote(message));
  }

  private static boolean denies(Claim claim) {
    return ClaimMeasurer.setsALimit(claim) || claim.speaksOf(Claim.Topic.DENIAL);
  }
}
