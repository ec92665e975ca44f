package dev.cukesight.report;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.Usage;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.settings.Settings;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestStep;
import io.cucumber.messages.types.TestStepFinished;
import io.cucumber.messages.types.TestStepResult;
import io.cucumber.messages.types.TestStepResultStatus;
import io.cucumber.query.Query;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apiguardian.api.API;

/** The end of a run in plain words: what went wrong, each cause once, and where the report is. */
@API(status = INTERNAL)
public final class ConsoleSummary {
  private static final int MOST_PLACES = 5;
  private static final Pattern CONTROL_CHARACTERS = Pattern.compile("[\\p{Cc}&&[^\\n]]");

  private record Trouble(Outcome outcome, String message, String place) {}

  private ConsoleSummary() {}

  /** Empty when no scenario ran. */
  public static String of(Results results, Settings settings) {
    Query query = results.query();
    List<TestCaseStarted> scenarios = query.findAllTestCaseStarted();
    if (scenarios.isEmpty()) {
      return "";
    }
    List<Trouble> troubles =
        scenarios.stream().flatMap(scenario -> troubleIn(scenario, query).stream()).toList();
    StringBuilder text = new StringBuilder("\n");
    troubles.stream()
        .collect(
            Collectors.groupingBy(
                Trouble::message,
                LinkedHashMap::new,
                Collectors.mapping(Trouble::place, Collectors.toList())))
        .forEach(
            (message, places) -> {
              places.stream().limit(MOST_PLACES).forEach(place -> text.append(place).append('\n'));
              text.append(
                  places.size() > MOST_PLACES
                      ? "and %d more scenarios\n".formatted(places.size() - MOST_PLACES)
                      : "");
              text.append(message.indent(4)).append('\n');
            });
    long undecided =
        troubles.stream().filter(trouble -> trouble.outcome() == Outcome.UNDECIDED).count();
    text.append(
        "%d %s: %d passed, %d failed, %d undecided\n"
            .formatted(
                scenarios.size(),
                scenarios.size() == 1 ? "scenario" : "scenarios",
                scenarios.size() - troubles.size(),
                troubles.size() - undecided,
                undecided));
    scenarios.stream()
        .filter(results::isUnstable)
        .forEach(
            scenario ->
                text.append("Unstable, as the model needed a second look: ")
                    .append(placeOf(scenario, Optional.empty(), query))
                    .append('\n'));
    results.emulationNotes().forEach(note -> text.append(note).append('\n'));
    if (settings.model().isEmpty()
        && settings.taggedModels().stream().allMatch(tag -> tag.model().isEmpty())) {
      text.append(
              "No model is named, so visual steps were measured from pixels and boxes.\nTo name one, ")
          .append(ModelSettings.HOW_TO_NAME_ONE)
          .append(".\n");
    }
    text.append("Report: ").append(settings.reports().resolve("index.html")).append('\n');
    Usage usage = results.usage();
    if (usage.calls() > 0) {
      text.append(usage.calls())
          .append(usage.calls() == 1 ? " model call: " : " model calls: ")
          .append(usage.tokensAndCost())
          .append('\n');
    }
    return printable(text.toString());
  }

  /** Without the characters that would steer a terminal. */
  public static String printable(String text) {
    return CONTROL_CHARACTERS.matcher(text).replaceAll("");
  }

  private static Optional<Trouble> troubleIn(TestCaseStarted scenario, Query query) {
    if (query.findTestStepsFinishedBy(scenario).isEmpty()) {
      return Optional.of(
          new Trouble(
              Outcome.UNDECIDED,
              StepUndecided.MARK + "This scenario has no steps.",
              placeOf(scenario, Optional.empty(), query)));
    }
    for (Map.Entry<TestStepFinished, TestStep> step :
        query.findTestStepFinishedAndTestStepBy(scenario)) {
      TestStepResult result = step.getKey().getTestStepResult();
      if (result.getStatus() != TestStepResultStatus.PASSED) {
        String message = messageOf(result);
        boolean failed =
            result.getStatus() == TestStepResultStatus.FAILED
                && !message.startsWith(StepUndecided.MARK);
        return Optional.of(
            new Trouble(
                failed ? Outcome.FAILED : Outcome.UNDECIDED,
                message,
                placeOf(scenario, query.findPickleStepBy(step.getValue()), query)));
      }
    }
    return Optional.empty();
  }

  private static String messageOf(TestStepResult result) {
    if (result.getStatus() == TestStepResultStatus.UNDEFINED) {
      return StepUndecided.MARK
          + "This step is not in the vocabulary, and cukesight.steps is strict.\n  Try:  reword it, add Java glue for it, or set cukesight.steps=free.";
    }
    return result
        .getException()
        .map(error -> error.getMessage().orElse(error.getType()))
        .orElse("The step is " + result.getStatus().name().toLowerCase(Locale.ROOT) + ".");
  }

  private static String placeOf(TestCaseStarted scenario, Optional<PickleStep> step, Query query) {
    String line =
        step.flatMap(query::findStepBy)
            .map(source -> ":" + source.getLocation().getLine())
            .orElse("");
    return query
        .findPickleBy(scenario)
        .map(
            pickle ->
                "%s (%s%s)%s"
                    .formatted(
                        pickle.getName(),
                        FilenameUtils.getName(URI.create(pickle.getUri()).getSchemeSpecificPart()),
                        line,
                        step.map(failing -> "\n  " + failing.getText()).orElse("")))
        .orElse("");
  }
}
