package dev.cukesight.judge;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.judge.claim.ClaimVerdict;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.PendingResponse;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Claim.Topic;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.Optional;

/** Makes a claim undecided when something that no screenshot shows stands against its verdict. */
record UnseenEvidenceGuard(Observation observation, ScreenObserver observer) {
  /** A claim about the loading itself is judged while the loading lasts. */
  static boolean waitsForTheResponse(Claim claim) {
    return denies(claim) || !claim.speaksOf(Topic.LOADING);
  }

  ClaimVerdict weigh(Claim claim, ClaimVerdict verdict) {
    if (verdict.truth() == Truth.UNKNOWN) {
      return verdict;
    }
    boolean passed = verdict.truth() == Truth.TRUE;
    return observation
        .pending()
        .filter(pending -> pending.certain() && waitsForTheResponse(claim))
        .filter(pending -> !passed || denies(claim) || !pending.changedTheScreen())
        .map(PendingResponse::describe)
        .or(() -> passed ? doubtOfAPass(claim) : Optional.empty())
        .map(
            doubt ->
                verdict.doubted(
                    doubt + "\nSo far: " + verdict.seen(),
                    "look at the steps before this one; if the app is only slow, raise cukesight.timeout."))
        .orElse(verdict);
  }

  private Optional<String> doubtOfAPass(Claim claim) {
    ScreenIndex index = new ScreenIndex(observation.now());
    boolean denies = denies(claim);
    if (claim.extent() == ScreenOrPage.PAGE
        && (denies || claim.speaksOf(Topic.UNIVERSAL))
        && !index.partlyDrawnLists().isEmpty()) {
      return Optional.of("a list may draw only the entries that are in view");
    }
    if (!denies) {
      return Optional.empty();
    }
    DeviceEvent unwatched = new DeviceEvent.UnwatchedLoad();
    if (observation.events().contains(unwatched)) {
      return Optional.of(unwatched.describe());
    }
    if (claim.speaksOf(Topic.OVERLAY) && observer.unansweredAlert().isPresent()) {
      return Optional.of(
          "the last action raised the browser's own alert, which no step has answered");
    }
    if (claim.speaksOf(Topic.MESSAGE)
        && index.screen().hasAny(e -> !e.markup().bubble().isEmpty())) {
      return Optional.of("the browser refused a field, in a bubble that no picture shows");
    }
    if (claim.quotations().stream().anyMatch(new AbsenceProof(index)::mayNameMarkup)) {
      return Optional.of("it quotes what reads as a selector, which no picture shows");
    }
    return observation.goneMessages().stream()
        .findFirst()
        .filter(message -> claim.speaksOf(Topic.MESSAGE) && !claim.speaksOf(Topic.LEAVING))
        .map(
            message ->
                "a message showed after the last action, and went again: " + Words.quote(message));
  }

  private static boolean denies(Claim claim) {
    return claim.setsALimit() || claim.speaksOf(Topic.DENIAL);
  }
}
