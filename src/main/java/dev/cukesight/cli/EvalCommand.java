package dev.cukesight.cli;

import static java.util.Objects.requireNonNull;

import dev.cukesight.Engine;
import dev.cukesight.ProcessSettings;
import dev.cukesight.eval.GoldenClaim;
import dev.cukesight.eval.GoldenSet;
import dev.cukesight.eval.GoldenSetEvaluator;
import dev.cukesight.eval.ModelFitnessExam;
import dev.cukesight.eval.Scorecard;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "eval")
final class EvalCommand extends SettingsCommand {
  @Parameters(arity = "0..1", paramLabel = "CLAIMS.jsonl")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--undecided")
  private boolean listsUndecided;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Settings settings = loadSettings(files);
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
    show(card, "");
    return exitCode(card.tally().falsePasses() == 0);
  }

  private int examine() throws IOException, InterruptedException {
    System.setProperty("cukesight.base-url", "demo:/");
    // The exam's answers hold for the demo shop with no planted bug and no mask.
    Stream.of("cukesight.demo.bugs", "cukesight.mask", "cukesight.device.web.base-url")
        .forEach(key -> System.setProperty(key, ""));
    Settings settings = ProcessSettings.loadFor(List.of());
    Scorecard card =
        score(ModelFitnessExam.claims(), Path.of(""), settings, settings.model().isPresent());
    if (settings.model().isPresent()) {
      show(card, ModelFitnessExam.conclusion(card, settings.model().get().name()) + "\n");
      return exitCode(ModelFitnessExam.isPassed(card));
    }
    show(
        card,
        "No model is named, so this is what measurement makes of the exam.\nTo examine a model, %s.\n"
            .formatted(ModelSettings.HOW_TO_NAME_ONE));
    return exitCode(card.tally().falsePasses() == 0);
  }

  private static Scorecard score(
      List<GoldenClaim> claims, Path folder, Settings settings, boolean modelAlone)
      throws InterruptedException {
    try (Engine engine = new Engine(settings, System.getenv())) {
      return new GoldenSetEvaluator(engine, settings, folder, modelAlone).evaluate(claims);
    }
  }

  private void show(Scorecard card, String conclusion) {
    print(card.describe(listsUndecided) + conclusion + card.tally().asJson() + "\n");
  }
}
