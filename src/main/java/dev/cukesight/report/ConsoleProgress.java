package dev.cukesight.report;

import dev.cukesight.gherkin.MessageIndex;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.run.ScenarioFileReader;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestStepResultStatus;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** A line for each attempt as it ends. Messages come from one thread at a time. */
final class ConsoleProgress {
  private final MessageIndex index = new MessageIndex();
  private final Set<Sentence> passedSteps = ConcurrentHashMap.newKeySet();
  private final UnaryOperator<String> nameToShow;
  private final Map<String, Integer> numberByTestCase = new HashMap<>();

  ConsoleProgress(UnaryOperator<String> nameToShow) {
    this.nameToShow = nameToShow;
  }

  Optional<String> after(Envelope message) {
    index.add(message);
    message
        .getTestStepFinished()
        .filter(step -> step.getTestStepResult().getStatus() == TestStepResultStatus.PASSED)
        .flatMap(index::testStepOf)
        .flatMap(index::pickleStepOf)
        .ifPresent(
            step ->
                passedSteps.add(ScenarioFileReader.sentenceOf(step).after(Sentence.Keyword.NONE)));
    return message
        .getTestCaseFinished()
        .flatMap(index::startOf)
        .flatMap(start -> index.pickleOf(start).map(pickle -> line(start, pickle)));
  }

  /** Thread-safe. */
  boolean hasPassed(Sentence step) {
    return passedSteps.contains(step);
  }

  private String line(TestCaseStarted start, Pickle pickle) {
    ReportStatus status =
        index.worstResultOf(start).map(ReportedStep::statusOf).orElse(ReportStatus.UNDECIDED);
    String name = StringUtils.normalizeSpace(nameToShow.apply(pickle.getName()));
    String file = FilenameUtils.getName(URI.create(pickle.getUri()).getSchemeSpecificPart());
    String place = file + index.lineOf(pickle).map(line -> ":" + line).orElse("");
    String time = MustacheTemplates.format(index.durationOf(start).orElse(Duration.ZERO));
    numberByTestCase.putIfAbsent(start.getTestCaseId(), numberByTestCase.size() + 1);
    boolean isARetry = start.getAttempt() > 0;
    return ConsoleSummary.printable(
        String.format(
            Locale.ROOT,
            "%4d  %-9s  %s (%s, %s%s)",
            numberByTestCase.get(start.getTestCaseId()),
            isARetry && status == ReportStatus.PASSED ? "flaky" : status.key(),
            name,
            place,
            time,
            isARetry ? ", attempt " + (start.getAttempt() + 1) : ""));
  }
}
