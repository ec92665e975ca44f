package dev.cukesight.eval;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.Engine;
import dev.cukesight.device.DeviceProvider;
import dev.cukesight.device.StoredScreenshotDevice;
import dev.cukesight.eval.Scorecard.ScoredBatch;
import dev.cukesight.eval.Scorecard.ScoredClaim;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.language.Language;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.MeasurableForm;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.Sentence.Keyword;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.run.ScenarioSpec.StepSpec;
import dev.cukesight.settings.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Judges known claims as steps, with one batch for each screen.
 *
 * @param folder where the images' paths start
 * @param modelAlone whether checks and measurement are left out
 */
@API(status = INTERNAL)
public record GoldenSetEvaluator(
    Engine engine, Settings settings, Path folder, boolean modelAlone) {
  /** Equal for claims about the same screen: a live page, or else a stored image. */
  private record ScreenKey(String page, String viewport, List<String> steps, String image) {}

  private static final String OPEN_STEP = Language.DEFAULT.setting("open-step").orElseThrow();
  private static final String NO_CLAIM = "This is read as something to do, not as a claim.";

  /**
   * Judges and scores the claims.
   *
   * @throws StepUndecided when a screen cannot be brought up, as a score without it would mislead
   */
  public Scorecard evaluate(List<GoldenClaim> claims) throws InterruptedException {
    Instant start = Instant.now();
    Map<ScreenKey, List<GoldenClaim>> byScreen =
        claims.stream().collect(groupingBy(this::screenOf, LinkedHashMap::new, toList()));
    List<Callable<ScoredBatch>> jobs = new ArrayList<>();
    for (List<GoldenClaim> all : byScreen.values()) {
      if (!isLive(all.get(0))) {
        GoldenImageLoader.require(folder, all.get(0));
      }
      for (int from = 0; from < all.size(); from += SentenceParser.MOST_CLAIMS) {
        List<GoldenClaim> batch =
            all.subList(from, Math.min(all.size(), from + SentenceParser.MOST_CLAIMS));
        jobs.add(() -> score(batch));
      }
    }
    ExecutorService threads = Executors.newFixedThreadPool(settings.threads());
    try {
      List<ScoredBatch> batches = new ArrayList<>();
      for (Future<ScoredBatch> batch : jobs.stream().map(threads::submit).toList()) {
        batches.add(batch.get());
      }
      return new Scorecard(batches, engine.usage(), Duration.between(start, Instant.now()));
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      threads.shutdownNow();
      threads.awaitTermination(1, TimeUnit.MINUTES);
    }
  }

  private boolean isLive(GoldenClaim claim) {
    return !claim.page().isEmpty() && !settings.baseUrl().isEmpty();
  }

  private ScreenKey screenOf(GoldenClaim claim) {
    return isLive(claim)
        ? new ScreenKey(claim.page(), claim.viewport(), claim.steps(), "")
        : new ScreenKey("", "", List.of(), claim.image());
  }

  private ScoredBatch score(List<GoldenClaim> claims) {
    GoldenClaim first = claims.get(0);
    if (!isLive(first)) {
      StoredScreenshotDevice stored = GoldenImageLoader.open(folder, first);
      boolean pixelsOnly = modelAlone || stored.readScreen().elements().isEmpty();
      return score(claims, pixelsOnly, (name, locality) -> stored, List.of());
    }
    String[] size = StringUtils.split(first.viewport(), 'x');
    List<String> steps = new ArrayList<>(first.steps());
    steps.add(0, OPEN_STEP.formatted(QuotedParts.quote(first.page())));
    return score(
        claims,
        modelAlone,
        engine.browserOfSize(Integer.parseInt(size[0]), Integer.parseInt(size[1])),
        steps);
  }

  private ScoredBatch score(
      List<GoldenClaim> claims, boolean pixelsOnly, DeviceProvider devices, List<String> steps) {
    List<Optional<Instruction.Assertion>> parsed =
        claims.stream().map(claim -> parse(claim.claim(), pixelsOnly)).toList();
    List<Instruction.Assertion> assertions = parsed.stream().flatMap(Optional::stream).toList();
    Iterator<StepResult> results =
        assertions.isEmpty()
            ? Collections.emptyIterator()
            : judge(assertions, devices, steps).iterator();
    List<ScoredClaim> scored = new ArrayList<>();
    for (int at = 0; at < claims.size(); at++) {
      GoldenClaim claim = claims.get(at);
      scored.add(
          parsed.get(at).isPresent()
              ? ScoredClaim.of(claim, results.next())
              : new ScoredClaim(claim, Outcome.UNDECIDED, NO_CLAIM, false));
    }
    return new ScoredBatch(scored);
  }

  private List<StepResult> judge(
      List<Instruction.Assertion> assertions, DeviceProvider devices, List<String> setUp) {
    List<StepSpec> steps =
        setUp.stream()
            .map(text -> new StepSpec(Sentence.of(text).after(Keyword.GIVEN_OR_WHEN), true, 0))
            .toList();
    ScenarioRun run = engine.beginTrial(new ScenarioSpec("eval", Set.of(), steps, folder), devices);
    try {
      for (int step = 0; step < steps.size(); step++) {
        run.advanceTo(step);
        run.perform();
      }
      return run.judgeTogether(assertions);
    } catch (StepFailed e) {
      throw new StepUndecided(e.problem());
    } finally {
      engine.end(run);
    }
  }

  /** Empty for a sentence that is an action. */
  private Optional<Instruction.Assertion> parse(String claim, boolean pixelsOnly) {
    if (!(SentenceParser.parse(Sentence.of(claim).after(Keyword.THEN))
        instanceof Instruction.Assertion assertion)) {
      return Optional.empty();
    }
    if (!pixelsOnly) {
      return Optional.of(assertion);
    }
    // Of the measured forms, only a screen's theme needs no element tree.
    Claim whole = Claim.of(claim);
    boolean measured =
        !modelAlone && whole.forms().stream().allMatch(MeasurableForm.Theme.class::isInstance);
    Claim unmeasured =
        new Claim(claim, whole.extent(), List.of(), Optional.empty(), Optional.empty());
    return Optional.of(new Instruction.Claims(List.of(measured ? whole : unmeasured)));
  }
}
