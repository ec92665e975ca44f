package dev.cukesight.report;

import dev.cukesight.gherkin.CucumberMessages;
import dev.cukesight.gherkin.MessageIndex;
import io.cucumber.messages.Convertor;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.TestRunFinished;
import io.cucumber.messages.types.TestStepResult;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One run's messages, whose screenshots are in a {@link AttachmentStore}. */
record RunMessages(RunInfo info, List<Envelope> messages) {

  <T> Stream<T> all(Function<Envelope, Optional<T>> kind) {
    return messages.stream().map(kind).flatMap(Optional::stream);
  }

  Instant started() {
    return all(Envelope::getTestRunStarted)
        .findFirst()
        .map(start -> Convertor.toInstant(start.getTimestamp()))
        .orElse(Instant.EPOCH);
  }

  /** Empty if the run was killed, or is still going. */
  Optional<Instant> ended() {
    return all(Envelope::getTestRunFinished)
        .findFirst()
        .map(end -> Convertor.toInstant(end.getTimestamp()));
  }

  Duration time() {
    Optional<Instant> lastStep =
        all(Envelope::getTestStepFinished)
            .map(step -> Convertor.toInstant(step.getTimestamp()))
            .max(Comparator.naturalOrder());
    return Duration.between(started(), ended().or(() -> lastStep).orElseGet(this::started));
  }

  String id() {
    return all(Envelope::getTestRunStarted)
        .findFirst()
        .flatMap(start -> CucumberMessages.newerPart(start, "getId"))
        .map(String.class::cast)
        .orElse(started().toString());
  }

  /** What went wrong outside any scenario. */
  Stream<String> errors() {
    return Stream.concat(
            all(message ->
                    CucumberMessages.newerPart(message, "getTestRunHookFinished")
                        .map(RunMessages::resultOf))
                .map(TestStepResult::getException),
            all(Envelope::getTestRunFinished).map(TestRunFinished::getException))
        .flatMap(Optional::stream)
        .map(error -> error.getMessage().orElse(error.getType()));
  }

  private static TestStepResult resultOf(Object hook) {
    return CucumberMessages.JSON.convertValue(
        CucumberMessages.JSON.valueToTree(hook).path("result"), TestStepResult.class);
  }

  /** The FILE:LINE of each scenario that passed only on a retry. */
  Stream<String> flakyPlaces() {
    MessageIndex index = MessageIndex.of(messages);
    return RetriedScenario.allIn(this, index).stream()
        .filter(RetriedScenario::isFlaky)
        .flatMap(scenario -> index.pickleOf(scenario.last()).stream())
        .map(
            pickle ->
                info.pathOf(pickle.getUri())
                    + index.lineOf(pickle).map(line -> ":" + line).orElse(""));
  }

  Stream<String> urls() {
    return all(Envelope::getAttachment)
        .flatMap(attachment -> AttachmentStore.urlOf(attachment).stream());
  }
}
