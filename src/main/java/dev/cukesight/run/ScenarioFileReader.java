package dev.cukesight.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.gherkin.CucumberMessages;
import dev.cukesight.gherkin.GherkinSource;
import dev.cukesight.gherkin.MessageIndex;
import dev.cukesight.phrase.Sentence;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleDocString;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepArgument;
import io.cucumber.messages.types.PickleStepType;
import io.cucumber.messages.types.PickleTableCell;
import io.cucumber.messages.types.PickleTag;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apiguardian.api.API;

/** Reads the scenarios of a file in Gherkin without running them. */
@API(status = INTERNAL)
public final class ScenarioFileReader {
  private ScenarioFileReader() {}

  /** Throws a {@link StepUndecided} that names the file when it is not Gherkin. */
  public static List<ScenarioSpec> read(Path file) {
    return scenariosOf(GherkinSource.read(file), file);
  }

  public static List<ScenarioSpec> scenariosOf(GherkinSource source, Path file) {
    List<Envelope> messages = source.messages();
    MessageIndex index = MessageIndex.of(messages);
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    return messages.stream()
        .flatMap(message -> message.getPickle().stream())
        .map(pickle -> specOf(pickle, index, folder))
        .toList();
  }

  private static ScenarioSpec specOf(Pickle pickle, MessageIndex index, Path folder) {
    List<ScenarioSpec.StepSpec> steps = new ArrayList<>();
    for (PickleStep step : pickle.getSteps()) {
      int line =
          index.sourceOf(step).map(found -> CucumberMessages.lineOf(found.getLocation())).orElse(0);
      steps.add(new ScenarioSpec.StepSpec(sentenceOf(step), true, line));
    }
    Set<String> tags = pickle.getTags().stream().map(PickleTag::getName).collect(toSet());
    return new ScenarioSpec(pickle.getName(), tags, steps, folder);
  }

  public static Sentence sentenceOf(PickleStep step) {
    Optional<PickleStepArgument> argument = step.getArgument();
    List<List<String>> table =
        argument.flatMap(PickleStepArgument::getDataTable).stream()
            .flatMap(rows -> rows.getRows().stream())
            .map(row -> row.getCells().stream().map(PickleTableCell::getValue).toList())
            .toList();
    String docString =
        argument
            .flatMap(PickleStepArgument::getDocString)
            .map(PickleDocString::getContent)
            .orElse("");
    boolean isThen = step.getType().equals(Optional.of(PickleStepType.OUTCOME));
    return new Sentence(
        step.getText(),
        table,
        docString,
        isThen ? Sentence.Keyword.THEN : Sentence.Keyword.GIVEN_OR_WHEN);
  }
}
