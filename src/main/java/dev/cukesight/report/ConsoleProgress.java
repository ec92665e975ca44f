package dev.cukesight.report;

import dev.cukesight.phrase.Sentence;
import dev.cukesight.run.ScenarioFileReader;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.TestCaseFinished;
import io.cucumber.messages.types.TestStepResultStatus;
import io.cucumber.query.Query;
import io.cucumber.query.Repository;
import java.net.URI;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** A line for each scenario as it ends. Messages come from one thread at a time. */
final class ConsoleProgress {
  private final Repository repository = Repository.builder().build();
  private final Query query = new Query(repository);
  private final Set<Sentence> passedSteps = ConcurrentHashMap.newKeySet();
  private final UnaryOperator<String> nameToShow;
  private int ended;

  ConsoleProgress(UnaryOperator<String> nameToShow) {
    this.nameToShow = nameToShow;
  }

  Optional<String> after(Envelope message) {
    repository.update(message);
    message
        .getTestStepFinished()
        .filter(step -> step.getTestStepResult().getStatus() == TestStepResultStatus.PASSED)
        .flatMap(query::findTestStepBy)
        .flatMap(query::findPickleStepBy)
        .ifPresent(
            step ->
                passedSteps.add(ScenarioFileReader.sentenceOf(step).after(Sentence.Keyword.NONE)));
    return message
        .getTestCaseFinished()
        .flatMap(end -> query.findPickleBy(end).map(pickle -> line(end, pickle)));
  }

  /** Thread-safe. */
  boolean hasPassed(Sentence step) {
    return passedSteps.contains(step);
  }

  private String line(TestCaseFinished end, Pickle pickle) {
    ReportStatus status =
        query
            .findMostSevereTestStepResultBy(end)
            .map(ReportedStep::statusOf)
            .orElse(ReportStatus.UNDECIDED);
    String name = StringUtils.normalizeSpace(nameToShow.apply(pickle.getName()));
    String file = FilenameUtils.getName(URI.create(pickle.getUri()).getSchemeSpecificPart());
    String place = file + pickle.getLocation().map(at -> ":" + at.getLine()).orElse("");
    String time = MustacheTemplates.format(query.findTestCaseDurationBy(end).orElse(Duration.ZERO));
    return ConsoleSummary.printable(
        String.format(
            Locale.ROOT, "%4d  %-9s  %s (%s, %s)", ++ended, status.key(), name, place, time));
  }
}
