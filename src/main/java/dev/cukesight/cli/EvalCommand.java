package dev.cukesight.cli;

import static java.util.Objects.requireNonNull;

import dev.cukesight.Engine;
import dev.cukesight.ProcessSettings;
import dev.cukesight.eval.GoldenClaim;
import dev.cukesight.eval.GoldenSet;
import dev.cukesight.eval.GoldenSetEvaluator;
import dev.cukesight.eval.ModelFitnessExam;
import dev.cukesight.eval.Scorecard;
import dev.cukesight.report.ConsoleSummary;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "eval",
    description =
        "Measures how well claims with known answers are judged. With no file, examines the named model. Exit code 1: a false claim passed, or the model is unfit.")
final class EvalCommand implements Callable<Integer> {
  @Parameters(arity = "0..1", paramLabel = "CLAIMS.jsonl", description = "A golden set.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--undecided",
      description = "Also lists the claims that were undecided, and why.")
  private boolean listsUndecided;

  @Mixin private SettingOptions options = new SettingOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Settings settings = options.load(files);
    // A stored answer says nothing of the model today, so the cache is used only when asked for.
    if (!settings.cache().offline()) {
      System.getProperties().putIfAbsent("cukesight.cache.mode", "off");
    }
    return files.isEmpty() ? examine() : evaluate(files.get(0).toAbsolutePath());
  }

  private int evaluate(Path file) throws InterruptedException {
    List<GoldenClaim> claims;
    try {
      claims = GoldenSet.read(file);
    } catch (IOException e) {
      throw new SettingsException("Could not read %s: %s.".formatted(file, e.getMessage()));
    }
    if (claims.isEmpty()) {
      throw new SettingsException("There is no claim in " + file + ".");
    }
    Scorecard card =
        score(claims, requireNonNull(file.getParent()), ProcessSettings.loadFor(files), false);
    print(card, "");
    return card.tally().falsePasses() == 0 ? Main.ALL_PASSED : Main.NOT_ALL_PASSED;
  }

  private int examine() throws IOException, InterruptedException {
    System.setProperty("cukesight.base-url", "demo:/");
    // The answers are those of the shop as it comes.
    Stream.of("cukesight.demo.bugs", "cukesight.mask", "cukesight.device.web.base-url")
        .forEach(key -> System.setProperty(key, ""));
    Settings settings = ProcessSettings.loadFor(List.of());
    Optional<String> model = settings.model().map(ModelSettings::name);
    Scorecard card = score(ModelFitnessExam.claims(), Path.of(""), settings, model.isPresent());
    print(
        card,
        model
                .map(name -> ModelFitnessExam.conclusion(card, name))
                .orElse(
                    "No model is named, so this is what measurement makes of the exam.\nTo examine a model, "
                        + ModelSettings.HOW_TO_NAME_ONE
                        + ".")
            + "\n");
    boolean sound =
        model.isPresent() ? ModelFitnessExam.isPassed(card) : card.tally().falsePasses() == 0;
    return sound ? Main.ALL_PASSED : Main.NOT_ALL_PASSED;
  }

  private static Scorecard score(
      List<GoldenClaim> claims, Path folder, Settings settings, boolean modelAlone)
      throws InterruptedException {
    try (Engine engine = new Engine(settings, System.getenv())) {
      return new GoldenSetEvaluator(engine, settings, folder, modelAlone).evaluate(claims);
    }
  }

  private void print(Scorecard card, String conclusion) {
    System.out.println(
        ConsoleSummary.printable(
            card.describe(listsUndecided) + conclusion + card.tally().asJson()));
  }
}
