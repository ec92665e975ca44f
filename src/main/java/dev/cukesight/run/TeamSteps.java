package dev.cukesight.run;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.gherkin.OutlinePlaceholders;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.phrase.StepTemplate;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apiguardian.api.API;

/**
 * The steps that a team defines as lists of other steps, in .steps files. One instance serves all
 * threads.
 */
@API(status = INTERNAL)
public final class TeamSteps {
  private static final int DEEPEST = 10;
  private static final int MOST_STEPS = 2000;
  private static final Problem TOO_MANY =
      new Problem(
          "This step stands for too many others.",
          "the limits are %d levels and %d steps".formatted(DEEPEST, MOST_STEPS),
          "check that no step of your own uses itself.");

  private record Definition(StepTemplate template, ScenarioSpec body, Path file) {
    /** "Bob signs out" uses the step "I sign out". */
    Optional<Map<String, String>> matchForAName(StepTemplate.TokenizedStep step) {
      return template.hasASpeaker()
          ? step.withoutItsName().flatMap(template::match)
          : Optional.empty();
    }
  }

  private final Map<Path, List<Definition>> byFolder = new ConcurrentHashMap<>();

  /** A scenario's steps, each with its inner steps. */
  List<ExpandedStep> expand(ScenarioSpec spec) {
    List<Definition> definitions = servingFeaturesIn(spec.folder());
    return spec.steps().stream()
        .map(
            step ->
                step.ours()
                    ? expand(step.sentence(), definitions, 0, new AtomicInteger())
                    : ExpandedStep.ofJavaGlue(step.sentence()))
        .toList();
  }

  /**
   * For a look at the whole suite. A .steps file that cannot be read is left to the scenario to
   * report.
   */
  List<ExpandedStep> expandIfPossible(ScenarioSpec spec) {
    try {
      return expand(spec);
    } catch (StepUndecided reportedByTheScenario) {
      return spec.steps().stream().map(step -> new ExpandedStep(step.sentence())).toList();
    }
  }

  ExpandedStep expand(Sentence sentence, Path folder) {
    return expand(sentence, servingFeaturesIn(folder), 0, new AtomicInteger());
  }

  public boolean defines(String text, Path folder) {
    List<Definition> definitions = servingFeaturesIn(folder);
    return !definitions.isEmpty()
        && !matching(new StepTemplate.TokenizedStep(text), definitions).isEmpty();
  }

  /** The wordings that serve the features in a folder, each with its parameters. */
  List<String> wordingsFor(Path folder) {
    return servingFeaturesIn(folder).stream().map(each -> each.template().wording()).toList();
  }

  private static List<Definition> matching(
      StepTemplate.TokenizedStep step, List<Definition> definitions) {
    List<Definition> asWritten =
        definitions.stream().filter(each -> each.template().match(step).isPresent()).toList();
    return asWritten.isEmpty()
        ? definitions.stream().filter(each -> each.matchForAName(step).isPresent()).toList()
        : asWritten;
  }

  /** The refusal of a step that is probably a slip for one of the team's own. */
  public static Problem nearMissOf(String wording) {
    return new Problem(
        "This is nearly one of your own steps, so it was not guessed at. Did you mean: " + wording,
        "",
        "correct the wording, or make it differ more clearly.");
  }

  private ExpandedStep expand(
      Sentence sentence, List<Definition> definitions, int depth, AtomicInteger count) {
    if (count.incrementAndGet() > MOST_STEPS || depth > DEEPEST) {
      return ExpandedStep.refused(sentence, TOO_MANY);
    }
    if (definitions.isEmpty() || sentence.text().length() > SentenceParser.LONGEST_SENTENCE) {
      return new ExpandedStep(sentence);
    }
    StepTemplate.TokenizedStep said = new StepTemplate.TokenizedStep(sentence.text());
    List<Definition> matching = matching(said, definitions);
    if (matching.isEmpty()) {
      return definitions.stream()
          .map(Definition::template)
          .filter(template -> template.isNearly(said) && isInOwnWords(sentence))
          .findFirst()
          .map(meant -> ExpandedStep.refused(sentence, nearMissOf(meant.wording())))
          .orElseGet(() -> new ExpandedStep(sentence));
    }
    Definition definition = matching.get(0);
    Optional<Map<String, String>> asWritten = definition.template().match(said);
    Map<String, String> values = asWritten.or(() -> definition.matchForAName(said)).orElseThrow();
    Optional<Problem> refusal = refusalOf(sentence, matching, values.keySet());
    if (refusal.isPresent()) {
      return ExpandedStep.refused(sentence, refusal.get());
    }
    List<ExpandedStep> inner = new ArrayList<>();
    for (ScenarioSpec.StepSpec step : definition.body().steps()) {
      Sentence filled =
          step.sentence()
              .filled(
                  StepTemplate.PARAMETER, found -> Optional.ofNullable(values.get(found.group(1))));
      ExpandedStep expanded = expand(filled, definitions, depth + 1, count);
      if (expanded.refusal().isPresent()) {
        return expanded;
      }
      inner.add(expanded);
    }
    return ExpandedStep.standingFor(
        sentence, inner, definition.body().isTagged("@session"), asWritten.isEmpty());
  }

  private static Optional<Problem> refusalOf(
      Sentence sentence, List<Definition> matching, Set<String> parameters) {
    if (matching.size() > 1) {
      String places =
          matching.stream()
              .map(each -> each.template().wording() + " (" + each.file() + ")")
              .collect(joining("\n"));
      return Optional.of(
          new Problem("This step is defined more than once.", places, "keep one of them."));
    }
    Definition definition = matching.get(0);
    List<ScenarioSpec.StepSpec> steps = definition.body().steps();
    if (steps.isEmpty() || !sentence.table().isEmpty() || !sentence.docString().isEmpty()) {
      return Optional.of(
          new Problem(
              "A step of your own needs steps under it, and takes no table or doc string.",
              "it is defined in " + definition.file(),
              "give it its values as parameters."));
    }
    for (ScenarioSpec.StepSpec step : steps) {
      for (String name : OutlinePlaceholders.namesIn(step.sentence().whole())) {
        if (!parameters.contains(name)) {
          return Optional.of(
              new Problem(
                  "%s:%d: Nothing fills <%s>.".formatted(definition.file(), step.line(), name),
                  "the step is defined as: " + definition.template().wording(),
                  "correct the name. If it is meant as text, give that text as a parameter's value."));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isInOwnWords(Sentence sentence) {
    Instruction instruction = SentenceParser.parse(sentence);
    return instruction instanceof Instruction.Goal || instruction instanceof Instruction.Claims;
  }

  /**
   * A file serves the features in its folder and below. A file in a folder named "steps" serves the
   * features beside that folder.
   */
  private List<Definition> servingFeaturesIn(Path folder) {
    Path here = Path.of("").toAbsolutePath();
    Path start = folder.toAbsolutePath().normalize();
    return Stream.iterate(
            start,
            above -> above != null && (!start.startsWith(here) || above.startsWith(here)),
            Path::getParent)
        .flatMap(above -> Stream.of(above, above.resolve("steps")))
        .distinct()
        .flatMap(each -> byFolder.computeIfAbsent(each, TeamSteps::definitionsIn).stream())
        .toList();
  }

  private static List<Definition> definitionsIn(Path folder) {
    File[] files =
        folder
            .toFile()
            .listFiles(
                file ->
                    file.isFile()
                        && FilenameUtils.getExtension(file.getName()).equalsIgnoreCase("steps"));
    return Stream.of(files == null ? new File[0] : files)
        .sorted()
        .map(File::toPath)
        .flatMap(
            file ->
                ScenarioFileReader.read(file).stream()
                    .map(body -> new Definition(new StepTemplate(body.name()), body, file)))
        .toList();
  }
}
