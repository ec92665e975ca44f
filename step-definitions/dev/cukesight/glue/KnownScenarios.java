package dev.cukesight.glue;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.cukesight.evidence.Problem;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.run.TeamSteps;
import io.cucumber.core.gherkin.DataTableArgument;
import io.cucumber.core.gherkin.DocStringArgument;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;

/** The scenarios that this process has parsed. Cucumber parses them all before it runs any. */
final class KnownScenarios {
  private record Place(URI file, int line) {}

  private static final Map<Place, Pickle> BY_PLACE = new ConcurrentHashMap<>();
  private static final Set<String> STEP_TEXTS = ConcurrentHashMap.newKeySet();

  private static final Map<URI, Map<Integer, Problem>> REFUSALS = new ConcurrentHashMap<>();

  private KnownScenarios() {}

  static void setRefusals(URI file, Map<Integer, Problem> byLine) {
    REFUSALS.put(file, byLine);
  }

  /** Why the scenario on that line must not run. */
  static Optional<Problem> refusalAt(URI file, int line) {
    return Optional.ofNullable(REFUSALS.getOrDefault(file, Map.of()).get(line));
  }

  static void add(List<Pickle> pickles) {
    for (Pickle pickle : pickles) {
      BY_PLACE.put(new Place(pickle.getUri(), pickle.getLocation().getLine()), pickle);
      pickle.getSteps().stream().map(Step::getText).forEach(STEP_TEXTS::add);
    }
  }

  static List<Pickle> all() {
    return List.copyOf(BY_PLACE.values());
  }

  static Pickle at(URI file, int line) {
    return requireNonNull(
        BY_PLACE.get(new Place(file, line)),
        "Another FeatureParser has taken the place of Cukesight's");
  }

  /** The folder of a scenario's file; the working folder for one that lies in a jar. */
  private static Path folderOf(Pickle pickle) {
    URI file = pickle.getUri();
    File onDisk =
        file.getScheme().equals("classpath")
            ? FileUtils.toFile(
                Thread.currentThread()
                    .getContextClassLoader()
                    .getResource(StringUtils.stripStart(file.getSchemeSpecificPart(), "/")))
            : new File(file.getSchemeSpecificPart());
    return onDisk == null
        ? Path.of("").toAbsolutePath()
        : requireNonNull(onDisk.toPath().toAbsolutePath().getParent());
  }

  /** The step texts that .steps files define. */
  static Set<String> teamStepTexts() {
    TeamSteps teamSteps = new TeamSteps();
    return BY_PLACE.values().stream()
        .flatMap(
            pickle ->
                pickle.getSteps().stream()
                    .map(Step::getText)
                    .filter(text -> teamSteps.defines(text, folderOf(pickle))))
        .collect(toSet());
  }

  /** With every step as ours, since who runs it is not known before the glue is loaded. */
  static List<ScenarioSpec> specs() {
    return BY_PLACE.values().stream().map(KnownScenarios::specOf).toList();
  }

  static ScenarioSpec specOf(Pickle pickle) {
    return specOf(pickle, text -> true);
  }

  static ScenarioSpec specOf(Pickle pickle, Predicate<String> isOurs) {
    List<ScenarioSpec.StepSpec> steps = new ArrayList<>();
    Sentence.Keyword keyword = Sentence.Keyword.GIVEN_OR_WHEN;
    for (Step step : pickle.getSteps()) {
      keyword =
          switch (step.getType()) {
            case THEN -> Sentence.Keyword.THEN;
            case GIVEN, WHEN -> Sentence.Keyword.GIVEN_OR_WHEN;
            default -> keyword;
          };
      Sentence sentence = sentenceOf(step, keyword);
      steps.add(new ScenarioSpec.StepSpec(sentence, isOurs.test(step.getText()), step.getLine()));
    }
    return new ScenarioSpec(
        pickle.getName(), Set.copyOf(pickle.getTags()), steps, folderOf(pickle));
  }

  private static Sentence sentenceOf(Step step, Sentence.Keyword keyword) {
    List<List<String>> table = List.of();
    String docString = "";
    for (Object argument : CucumberInternals.argumentsOf(step)) {
      if (argument instanceof DataTableArgument rows) {
        table = rows.cells();
      } else if (argument instanceof DocStringArgument text) {
        docString = text.getContent();
      }
    }
    return new Sentence(step.getText(), table, docString, keyword);
  }

  static Set<String> stepTexts() {
    return Collections.unmodifiableSet(STEP_TEXTS);
  }
}
