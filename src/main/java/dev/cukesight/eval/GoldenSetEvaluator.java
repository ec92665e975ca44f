package dev.cukesight.eval;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.Engine;
import dev.cukesight.device.DeviceProvider;
import dev.cukesight.device.still.StoredScreenshotDevice;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.MeasurableForm;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.run.ScenarioSpec;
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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Judges known claims as steps, with one batch for each screen. */
@API(status = INTERNAL)
public final class GoldenSetEvaluator {
  /** What tells one screen from another. */
  private record ScreenKey(String page, String viewport, List<String> steps, String image) {}

  private final Engine engine;
  private final Settings settings;
  private final Path folder;
  private final boolean modelAlone;

  /**
   * @param folder where the pictures' paths start
   * @param modelAlone no check or measurement has a say
   */
  public GoldenSetEvaluator(Engine engine, Settings settings, Path folder, boolean modelAlone) {
    this.engine = engine;
    this.settings = settings;
    this.folder = folder;
    this.modelAlone = modelAlone;
  }

  /**
   * Scores them.
   *
   * @throws StepUndecided when a screen cannot be brought up, as a score without it would mislead
   */
  public Scorecard evaluate(List<GoldenClaim> claims) throws InterruptedException {
    Instant start = Instant.now();
    Map<ScreenKey, List<GoldenClaim>> byScreen =
        claims.stream()
            .collect(
                Collectors.groupingBy(this::showingOf, LinkedHashMap::new, Collectors.toList()));
    List<Callable<Scorecard.ScoredBatch>> screens = new ArrayList<>();
    byScreen.forEach(
        (screenKey, all) -> {
          if (screenKey.page().isEmpty()) {
            GoldenImageLoader.require(folder, all.get(0));
          }
          for (int from = 0; from < all.size(); from += SentenceParser.MOST_CLAIMS) {
            List<GoldenClaim> batch =
                all.subList(from, Math.min(all.size(), from + SentenceParser.MOST_CLAIMS));
            screens.add(() -> judge(screenKey, batch));
          }
        });
    ExecutorService threads = Executors.newFixedThreadPool(settings.threads());
    try {
      List<Scorecard.ScoredBatch> sheets = new ArrayList<>();
      for (Future<Scorecard.ScoredBatch> sheet : screens.stream().map(threads::submit).toList()) {
        sheets.add(sheet.get());
      }
      return new Scorecard(sheets, engine.usage(), Duration.between(start, Instant.now()));
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      threads.shutdownNow();
      threads.awaitTermination(1, TimeUnit.MINUTES);
    }
  }

  private ScreenKey showingOf(GoldenClaim claim) {
    boolean live = !claim.page().isEmpty() && !settings.baseUrl().isEmpty();
    return live
        ? new ScreenKey(claim.page(), claim.viewport(), claim.steps(), "")
        : new ScreenKey("", "", List.of(), claim.image());
  }

  private Scorecard.ScoredBatch judge(ScreenKey screenKey, List<GoldenClaim> claims) {
    Optional<StoredScreenshotDevice> still =
        screenKey.page().isEmpty()
            ? Optional.of(GoldenImageLoader.open(folder, claims.get(0)))
            : Optional.empty();
    boolean eyesOnly =
        modelAlone || still.filter(device -> device.readScreen().elements().isEmpty()).isPresent();
    List<Instruction> read = claims.stream().map(claim -> read(claim.claim(), eyesOnly)).toList();
    List<Instruction.Assertion> questions =
        read.stream()
            .filter(Instruction.Assertion.class::isInstance)
            .map(Instruction.Assertion.class::cast)
            .toList();
    Iterator<StepResult> rulings =
        questions.isEmpty()
            ? Collections.emptyIterator()
            : rule(screenKey, still, questions).iterator();
    StepResult noClaim =
        new StepResult(
            Outcome.UNDECIDED,
            new Problem("This is read as something to do, not as a claim.", "", ""),
            List.of());
    return new Scorecard.ScoredBatch(
        IntStream.range(0, claims.size())
            .mapToObj(
                at ->
                    new Scorecard.ScoredClaim(
                        claims.get(at),
                        read.get(at) instanceof Instruction.Assertion ? rulings.next() : noClaim))
            .toList());
  }

  private List<StepResult> rule(
      ScreenKey screenKey,
      Optional<StoredScreenshotDevice> still,
      List<Instruction.Assertion> questions) {
    List<ScenarioSpec.StepSpec> steps =
        Stream.concat(
                Stream.of("I open " + QuotedParts.quote(screenKey.page()))
                    .filter(open -> still.isEmpty()),
                screenKey.steps().stream())
            .map(
                text ->
                    new ScenarioSpec.StepSpec(
                        Sentence.of(text).after(Sentence.Keyword.GIVEN_OR_WHEN), true, 0))
            .toList();
    DeviceProvider devices =
        still
            .<DeviceProvider>map(device -> (name, locality) -> device)
            .orElseGet(
                () ->
                    engine.browserOfSize(
                        Integer.parseInt(StringUtils.substringBefore(screenKey.viewport(), "x")),
                        Integer.parseInt(StringUtils.substringAfter(screenKey.viewport(), "x"))));
    ScenarioRun run = engine.beginTrial(new ScenarioSpec("eval", Set.of(), steps, folder), devices);
    try {
      for (int step = 0; step < steps.size(); step++) {
        run.advanceTo(step);
        run.perform();
      }
      return run.judgeTogether(questions);
    } catch (StepFailed e) {
      throw new StepUndecided(e.problem());
    } finally {
      engine.end(run);
    }
  }

  private Instruction read(String claim, boolean eyesOnly) {
    Instruction instruction = SentenceParser.parse(Sentence.of(claim).after(Sentence.Keyword.THEN));
    if (!eyesOnly || !(instruction instanceof Instruction.Assertion)) {
      return instruction;
    }
    // Of the measured forms, only a screen's shade needs no element tree.
    Claim whole = Claim.of(claim);
    boolean measured =
        !modelAlone && whole.forms().stream().allMatch(MeasurableForm.Theme.class::isInstance);
    return new Instruction.Claims(
        List.of(
            measured
                ? whole
                : new Claim(claim, whole.extent(), List.of(), Optional.empty(), Optional.empty())));
  }
}
