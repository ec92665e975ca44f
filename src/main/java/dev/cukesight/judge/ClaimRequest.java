package dev.cukesight.judge;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.TextSearch;
import dev.cukesight.judge.claim.BrowserLocation;
import dev.cukesight.judge.claim.ClaimQuestion;
import dev.cukesight.judge.claim.ClaimVerdict;
import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.judge.claim.ModelJudge.Answers;
import dev.cukesight.judge.claim.PromptContext;
import dev.cukesight.judge.measure.MeasurementResult;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * The claims of a batch that go to the model, with their screenshots. Asking needs no device.
 *
 * @param context empty when there is no model, or the batch has no claim
 * @param refused the verdicts of claims that cannot be put to a model
 */
record ClaimRequest(
    AssertionBatch batch,
    Optional<PromptContext> context,
    List<ClaimQuestion> questions,
    Map<Claim, ClaimVerdict> refused) {
  private static final ClaimVerdict ABOUT_A_SECRET =
      ClaimVerdict.undecided(
          "A model cannot judge a claim about a password or a secret, which is blacked out in its picture.",
          "check the text itself, with: I see \"…\", or I do not see \"…\".");

  private static final ClaimVerdict ABOUT_A_SELECTOR =
      ClaimVerdict.undecided(
          "A model cannot judge a claim about a selector, which no picture shows.",
          "name the thing by its label, its look or its place.");

  static ClaimRequest of(AssertionBatch batch, String lastAction) {
    if (batch.config.model().isEmpty() || batch.claims().isEmpty()) {
      return new ClaimRequest(batch, Optional.empty(), List.of(), Map.of());
    }
    ScreenObserver observer = batch.observer;
    List<Claim> claims =
        batch.claims().stream()
            .filter(claim -> batch.config.table().goesToTheModel(batch.measured(claim)))
            .filter(claim -> !claim.hasASelector() || batch.measured(claim) == Truth.UNKNOWN)
            .toList();
    List<Claim> aboutThePage =
        claims.stream().filter(claim -> claim.extent() == ScreenOrPage.PAGE).toList();
    Map<Claim, ClaimVerdict> refused = new HashMap<>();
    List<Screenshot> page = List.of();
    try {
      if (!aboutThePage.isEmpty()) {
        page =
            PromptContext.screenshotsOfThePage(
                observer, batch.observation.now(), batch.measurer::scrollCapture);
      }
    } catch (StepUndecided tooLong) {
      aboutThePage.forEach(claim -> refused.put(claim, ClaimVerdict.undecided(tooLong.problem())));
    }
    claims.stream()
        .filter(claim -> observer.secrets().areIn(claim.text()))
        .forEach(claim -> refused.put(claim, ABOUT_A_SECRET));
    claims.stream()
        .filter(Claim::hasASelector)
        .forEach(claim -> refused.put(claim, ABOUT_A_SELECTOR));
    PromptContext context = PromptContext.of(observer, lastAction, batch.observation, page);
    List<ClaimQuestion> questions =
        claims.stream()
            .filter(claim -> !refused.containsKey(claim))
            .map(claim -> questionAbout(claim, batch))
            .toList();
    return new ClaimRequest(batch, Optional.of(context), questions, refused);
  }

  boolean isNeeded() {
    return context.isPresent();
  }

  /** Equal for two requests that would show the model the same. */
  String key() {
    return context.map(shown -> shown.key() + shown.pageKey()).orElse("")
        + questions.stream().map(ClaimQuestion::text).toList();
  }

  boolean asksTheSameAs(ClaimRequest other) {
    return questions.equals(other.questions)
        && refused.equals(other.refused)
        && key().equals(other.key());
  }

  boolean isInTheCache() {
    return questions.isEmpty() || judge().hasInTheCache(questions, context.orElseThrow());
  }

  /** False when the cache is off. */
  boolean missesTheCache() {
    return judge().readsTheCache() && !isInTheCache();
  }

  Answers ask() {
    Answers answers =
        questions.isEmpty() ? Answers.NONE : judge().ask(questions, context.orElseThrow());
    Map<Claim, ClaimVerdict> verdicts = new HashMap<>(refused);
    verdicts.putAll(answers.verdicts());
    return new Answers(verdicts, answers.replies());
  }

  /** Asks on a thread of its own, so that the screen can be watched meanwhile. */
  CompletableFuture<Answers> askInTheBackground() {
    return CompletableFuture.supplyAsync(
        this::ask, task -> new Thread(task, "cukesight-model").start());
  }

  private ModelJudge judge() {
    return batch.config.model().orElseThrow();
  }

  private static ClaimQuestion questionAbout(Claim claim, AssertionBatch batch) {
    Screen screen = batch.observation.now().screen();
    String text = screen.hasMoreOutOfView() ? claim.withItsExtent() : claim.text();
    // Other claims are told the address without its ids, which would miss the cache.
    if (claim.speaksOf(Claim.Topic.BROWSER)) {
      text +=
          BrowserLocation.of(batch.observer, screen).map(at -> " (" + at.inFull() + ")").orElse("");
    }
    return new ClaimQuestion(
        claim, text, claim.part().flatMap(batch.measurer::placeOf), closeUpOf(claim, batch));
  }

  /** Where measurement found the claim's subject, or else the texts that the claim quotes. */
  private static Optional<Box> closeUpOf(Claim claim, AssertionBatch batch) {
    Frame now = batch.observation.now();
    Screen screen = now.screen();
    Optional<MeasurementResult> measured = batch.measurer.of(claim);
    List<Box> boxes =
        measured
            .filter(result -> result.frame().equals(now))
            .map(MeasurementResult::boxes)
            .orElse(List.of());
    if (boxes.isEmpty()) {
      boxes =
          claim.quotations().stream()
              .flatMap(text -> TextSearch.find(text, screen.elements()).stream())
              .flatMap(List::stream)
              .filter(screen::isInView)
              .map(run -> run.box().grown(3 * run.fontSize()))
              .toList();
    }
    return Optional.of(boxes)
        .filter(some -> !some.isEmpty())
        .map(some -> Box.around(some).within(screen.viewport()))
        .filter(box -> box.area() > 0 && box.area() < screen.viewport().area() / 3);
  }
}
