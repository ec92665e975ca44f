package dev.cukesight.eval;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.Engine;
import dev.cukesight.device.Devices;
import dev.cukesight.device.still.StillDevice;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.golden.KnownClaim;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Form;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Quotes;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.run.Plan;
import dev.cukesight.run.ScenarioRun;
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
public final class Evaluation {
  /** What tells one screen from another. */
  private record Showing(String page, String viewport, List<String> steps, String image) {}

  private final Engine engine;
  private final Settings settings;
  private final Path folder;
  private final boolean modelAlone;

  /**
   * @param folder where the pictures' paths start
   * @param modelAlone no check or measurement has a say
   */
  public Evaluation(Engine engine, Settings settings, Path folder, boolean modelAlone) {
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
  public Scorecard of(List<KnownClaim> claims) throws InterruptedException {
    Instant start = Instant.now();
    Map<Showing, List<KnownClaim>> byScreen =
        claims.stream()
            .collect(
                Collectors.groupingBy(this::showingOf, LinkedHashMap::new, Collectors.toList()));
    List<Callable<Scorecard.Sheet>> screens = new ArrayList<>();
    byScreen.forEach(
        (showing, all) -> {
          if (showing.page().isEmpty()) {
            StoredPictures.require(folder, all.get(0));
          }
          for (int from = 0; from < all.size(); from += Parser.MOST_CLAIMS) {
            List<KnownClaim> batch =
                all.subList(from, Math.min(all.size(), from + Parser.MOST_CLAIMS));
            screens.add(() -> judge(showing, batch));
          }
        });
    ExecutorService threads = Executors.newFixedThreadPool(settings.threads());
    try {
      List<Scorecard.Sheet> sheets = new ArrayList<>();
      for (Future<Scorecard.Sheet> sheet : screens.stream().map(threads::submit).toList()) {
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

  private Showing showingOf(KnownClaim claim) {
    boolean live = !claim.page().isEmpty() && !settings.baseUrl().isEmpty();
    return live
        ? new Showing(claim.page(), claim.viewport(), claim.steps(), "")
        : new Showing("", "", List.of(), claim.image());
  }

  private Scorecard.Sheet judge(Showing showing, List<KnownClaim> claims) {
    Optional<StillDevice> still =
        showing.page().isEmpty()
            ? Optional.of(StoredPictures.open(folder, claims.get(0)))
            : Optional.empty();
    boolean eyesOnly =
        modelAlone || still.filter(device -> device.observe().elements().isEmpty()).isPresent();
    List<Instruction> read = claims.stream().map(claim -> read(claim.claim(), eyesOnly)).toList();
    List<Instruction.Question> questions =
        read.stream()
            .filter(Instruction.Question.class::isInstance)
            .map(Instruction.Question.class::cast)
            .toList();
    Iterator<Ruling> rulings =
        questions.isEmpty()
            ? Collections.emptyIterator()
            : rule(showing, still, questions).iterator();
    Ruling noClaim =
        new Ruling(
            Outcome.UNDECIDED,
            new Problem("This is read as something to do, not as a claim.", "", ""),
            List.of());
    return new Scorecard.Sheet(
        IntStream.range(0, claims.size())
            .mapToObj(
                at ->
                    new Scorecard.Mark(
                        claims.get(at),
                        read.get(at) instanceof Instruction.Question ? rulings.next() : noClaim))
            .toList());
  }

  private List<Ruling> rule(
      Showing showing, Optional<StillDevice> still, List<Instruction.Question> questions) {
    List<Plan.Step> steps =
        Stream.concat(
                Stream.of("I open " + Quotes.quote(showing.page())).filter(open -> still.isEmpty()),
                showing.steps().stream())
            .map(
                text ->
                    new Plan.Step(Sentence.of(text).after(Sentence.Keyword.GIVEN_OR_WHEN), true, 0))
            .toList();
    Devices devices =
        still
            .<Devices>map(device -> (name, locality) -> device)
            .orElseGet(
                () ->
                    engine.browserOfSize(
                        Integer.parseInt(StringUtils.substringBefore(showing.viewport(), "x")),
                        Integer.parseInt(StringUtils.substringAfter(showing.viewport(), "x"))));
    ScenarioRun run = engine.beginTrial(new Plan("eval", Set.of(), steps, folder), devices);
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
    Instruction instruction = Parser.parse(Sentence.of(claim).after(Sentence.Keyword.THEN));
    if (!eyesOnly || !(instruction instanceof Instruction.Question)) {
      return instruction;
    }
    // Of the measured forms, only a screen's shade needs no element tree.
    Claim whole = Claim.of(claim);
    boolean measured = !modelAlone && whole.forms().stream().allMatch(Form.Shade.class::isInstance);
    return new Instruction.Claims(
        List.of(
            measured
                ? whole
                : new Claim(claim, whole.extent(), List.of(), Optional.empty(), Optional.empty())));
  }
}
