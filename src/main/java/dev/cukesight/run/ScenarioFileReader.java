package dev.cukesight.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.gherkin.GherkinSource;
import dev.cukesight.phrase.Sentence;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.PickleDocString;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepArgument;
import io.cucumber.messages.types.PickleStepType;
import io.cucumber.messages.types.PickleTableCell;
import io.cucumber.messages.types.PickleTag;
import io.cucumber.query.Query;
import io.cucumber.query.Repository;
import java.nio.file.Path;
import java.util.List;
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
    Repository repository =
        Repository.builder()
            .feature(Repository.RepositoryFeature.INCLUDE_GHERKIN_DOCUMENTS, true)
            .build();
    messages.forEach(repository::update);
    Query query = new Query(repository);
    return messages.stream()
        .flatMap(message -> message.getPickle().stream())
        .map(
            pickle ->
                new ScenarioSpec(
                    pickle.getName(),
                    pickle.getTags().stream().map(PickleTag::getName).collect(toSet()),
                    pickle.getSteps().stream()
                        .map(
                            step ->
                                new ScenarioSpec.StepSpec(
                                    sentenceOf(step),
                                    true,
                                    query
                                        .findStepBy(step)
                                        .map(written -> written.getLocation().getLine().intValue())
                                        .orElse(0)))
                        .toList(),
                    requireNonNull(file.toAbsolutePath().getParent())))
        .toList();
  }

  public static Sentence sentenceOf(PickleStep step) {
    return new Sentence(
        step.getText(),
        step.getArgument()
            .flatMap(PickleStepArgument::getDataTable)
            .map(
                table ->
                    table.getRows().stream()
                        .map(row -> row.getCells().stream().map(PickleTableCell::getValue).toList())
                        .toList())
            .orElse(List.of()),
        step.getArgument()
            .flatMap(PickleStepArgument::getDocString)
            .map(PickleDocString::getContent)
            .orElse(""),
        step.getType().filter(PickleStepType.OUTCOME::equals).isPresent()
            ? Sentence.Keyword.THEN
            : Sentence.Keyword.GIVEN_OR_WHEN);
  }
}
