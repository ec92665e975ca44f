package dev.cukesight.report;

import io.cucumber.messages.Convertor;
import io.cucumber.messages.ndjson.Deserializer;
import io.cucumber.messages.ndjson.Json;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.TestRunFinished;
import io.cucumber.messages.types.TestRunStarted;
import io.cucumber.query.Query;
import io.cucumber.query.Repository;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One run's messages, whose screenshots are in a {@link AttachmentStore}. */
record RunMessages(RunInfo info, List<Envelope> messages) {
  static final Json JSON = Json.instance().orElseThrow();
  static final Deserializer<Envelope> READER = JSON.deserializer(Envelope.class);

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

  Query query() {
    Repository repository =
        Repository.builder()
            .feature(Repository.RepositoryFeature.INCLUDE_GHERKIN_DOCUMENTS, true)
            .build();
    messages.forEach(repository::update);
    return new Query(repository);
  }

  String id() {
    return all(Envelope::getTestRunStarted)
        .findFirst()
        .flatMap(TestRunStarted::getId)
        .orElse(started().toString());
  }

  /** What went wrong outside any scenario. */
  Stream<String> errors() {
    return Stream.concat(
            all(Envelope::getTestRunHookFinished).map(hook -> hook.getResult().getException()),
            all(Envelope::getTestRunFinished).map(TestRunFinished::getException))
        .flatMap(Optional::stream)
        .map(error -> error.getMessage().orElse(error.getType()));
  }

  Stream<String> urls() {
    return all(Envelope::getAttachment)
        .flatMap(attachment -> AttachmentStore.urlOf(attachment).stream());
  }
}
