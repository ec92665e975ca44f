package dev.cukesight.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.gherkin.CucumberMessages;
import dev.cukesight.gherkin.MessageIndex;
import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestStepFinished;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Cucumber's JSON format has no attempts, and its readers would count a second element as a second
 * scenario. So a flaky scenario gets a tag, and each earlier attempt is attached to the first hook
 * of the last one.
 */
final class RetriesInJson {
  private static final String FLAKY = "@flaky";

  private final MessageIndex index;
  private final Map<Optional<String>, List<Attachment>> attachmentsByStart;

  private RetriesInJson(RunMessages run) {
    index = MessageIndex.of(run.messages());
    attachmentsByStart =
        run.all(Envelope::getAttachment)
            .collect(Collectors.groupingBy(Attachment::getTestCaseStartedId));
  }

  /** The messages to hand to Cucumber's JSON writer. */
  static List<Envelope> messagesOf(RunMessages run) {
    RetriesInJson retries = new RetriesInJson(run);
    Set<Pickle> flaky = new HashSet<>();
    List<Envelope> summaries = new ArrayList<>();
    for (RetriedScenario scenario : RetriedScenario.allIn(run, retries.index)) {
      if (scenario.isFlaky()) {
        retries.index.pickleOf(scenario.last()).ifPresent(flaky::add);
      }
      scenario.earlier().forEach(each -> summaries.addAll(retries.summaryOf(each, scenario)));
    }
    List<Envelope> messages = new ArrayList<>();
    for (Envelope message : run.messages()) {
      messages.add(
          message.getPickle().filter(flaky::contains).isPresent() ? tagged(message) : message);
    }
    messages.addAll(summaries);
    return messages;
  }

  /** The attempt's steps and message, and its last screenshot. */
  private List<Envelope> summaryOf(TestCaseStarted attempt, RetriedScenario scenario) {
    String title =
        "Attempt %d of %d".formatted(attempt.getAttempt() + 1, scenario.earlier().size() + 1);
    String start = scenario.last().getId();
    String firstStep = index.testCaseOf(attempt).orElseThrow().getTestSteps().get(0).getId();
    ObjectNode text =
        CucumberMessages.JSON
            .createObjectNode()
            .put("body", title + " did not pass.\n" + stepsUpToTheStop(attempt))
            .put("contentEncoding", "IDENTITY")
            .put("fileName", title)
            .put("mediaType", "text/plain")
            .put("testCaseStartedId", start)
            .put("testStepId", firstStep);
    List<Envelope> summary = new ArrayList<>();
    summary.add(Envelope.of(CucumberMessages.JSON.convertValue(text, Attachment.class)));
    attachmentsByStart.getOrDefault(Optional.of(attempt.getId()), List.of()).stream()
        .filter(attachment -> attachment.getMediaType().startsWith("image/"))
        .reduce((earlier, later) -> later)
        .map(image -> CucumberAttachments.moved(image, start, firstStep))
        .map(
            image ->
                CucumberAttachments.with(
                    image, image.getBody(), Optional.of(title), image.getUrl()))
        .ifPresent(summary::add);
    return summary;
  }

  private String stepsUpToTheStop(TestCaseStarted attempt) {
    StringBuilder text = new StringBuilder();
    for (TestStepFinished step : index.stepEndsOf(attempt)) {
      ReportStatus status = ReportedStep.statusOf(step.getTestStepResult());
      index
          .testStepOf(step)
          .flatMap(index::pickleStepOf)
          .ifPresent(written -> text.append(status.key() + ": " + written.getText() + "\n"));
      if (status != ReportStatus.PASSED) {
        return text + ReportedStep.messageOf(step.getTestStepResult());
      }
    }
    return text.toString();
  }

  private static Envelope tagged(Envelope message) {
    Pickle pickle = message.getPickle().orElseThrow();
    if (pickle.getTags().stream().anyMatch(tag -> tag.getName().equals(FLAKY))) {
      return message;
    }
    ObjectNode copy = CucumberMessages.JSON.valueToTree(pickle);
    copy.withArray("tags")
        .addObject()
        .put("name", FLAKY)
        .put("astNodeId", pickle.getAstNodeIds().get(0));
    return Envelope.of(CucumberMessages.JSON.convertValue(copy, Pickle.class));
  }
}
