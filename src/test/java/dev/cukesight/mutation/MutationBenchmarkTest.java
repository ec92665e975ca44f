package dev.cukesight.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.mutation.MutatedJourney.Mutation;
import dev.cukesight.mutation.MutatedJourney.Trial;
import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.support.Background;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Makes each passing check of the real apps' journeys false, and counts how many pass then. {@code
 * -Dmutations} is "all", or suites with commas. Any {@code -Dcukesight.*} is passed on.
 */
@EnabledIfSystemProperty(named = "mutations", matches = ".+")
class MutationBenchmarkTest {
  private static final Path JOURNEYS = Path.of("benchmarks/journeys").toAbsolutePath();
  private static final String ALL = "gitea,wagtail,wordpress,mailpit,dokuwiki,roundcube";

  @Test
  void noCheckPassesOnceItIsFalse() throws IOException {
    List<Trial> trials = new ArrayList<>();
    for (String suite : System.getProperty("mutations").replace("all", ALL).split(",", -1)) {
      trials.addAll(trialsOf(suite));
    }
    System.out.printf(
        "%d passing checks were made false.%n",
        trials.stream().map(Trial::check).distinct().count());
    for (Mutation mutation : Mutation.values()) {
      List<Trial> ofAKind = trials.stream().filter(trial -> trial.mutation() == mutation).toList();
      System.out.printf(
          "| %s | %d | %d |%n",
          mutation, ofAKind.size(), ofAKind.stream().filter(Trial::passed).count());
    }
    assertThat(trials).isNotEmpty().filteredOn(Trial::passed).isEmpty();
  }

  private static List<Trial> trialsOf(String suite) throws IOException {
    Map<ScenarioSpec, MutatedJourney> journeys = new LinkedHashMap<>();
    FileUtils.listFiles(JOURNEYS.resolve(suite).toFile(), new String[] {"feature"}, false).stream()
        .sorted()
        .flatMap(file -> ScenarioFileReader.read(file.toPath()).stream())
        .forEach(spec -> journeys.put(spec, new MutatedJourney(spec)));
    try (Background app = Background.start(JOURNEYS.resolve("apps/" + suite), 0)) {
      journeys.forEach((spec, journey) -> rigFor(app).drive(spec, journey::runWithMutants));
    }
    journeys.values().removeIf(journey -> journey.trials().isEmpty());
    try (Background app = Background.start(JOURNEYS.resolve("apps/" + suite), 0)) {
      journeys.forEach(
          (spec, journey) -> {
            if (journey.checksWhatItSent()) {
              rigFor(app).drive(spec, journey::runWithAFailedRequest);
            }
          });
    }
    return journeys.values().stream().flatMap(journey -> journey.trials().stream()).toList();
  }

  private static Rig rigFor(Background app) {
    Rig rig = new Rig().with("timeout", "5s");
    System.getProperties().stringPropertyNames().stream()
        .filter(key -> key.startsWith("cukesight."))
        .forEach(key -> rig.with(StringUtils.substringAfter(key, "."), System.getProperty(key)));
    return rig.with("base-url", app.url());
  }
}
