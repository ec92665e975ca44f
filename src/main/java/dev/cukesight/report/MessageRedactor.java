package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.gherkin.CucumberMessages;
import dev.cukesight.secrets.SecretOccurrence;
import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.AttachmentContentEncoding;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.TestCase;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Takes secrets out of Cucumber's messages, which must come in their order. Only the fields that
 * hold people's words change, never an id, a status or a keyword.
 */
final class MessageRedactor {
  private static final Set<String> TEXT_FIELDS =
      Set.of(
          "data",
          "text",
          "name",
          "description",
          "content",
          "value",
          "message",
          "stackTrace",
          "code",
          "source");

  private final Function<String, List<SecretOccurrence>> secretsIn;

  private final Map<String, String> stepTextById = new HashMap<>();

  MessageRedactor(Function<String, List<SecretOccurrence>> secretsIn) {

    this.secretsIn = secretsIn;
  }

  List<Envelope> redact(List<Envelope> messages) {
    return messages.stream().map(this::redacted).toList();
  }

  private Envelope redacted(Envelope message) {
    if (message.getAttachment().isPresent()) {
      Attachment attachment = message.getAttachment().get();
      return CucumberAttachments.with(
          attachment,
          bodyOf(attachment),
          attachment.getFileName().map(this::redact),
          attachment.getUrl());
    }
    for (PickleStep step : message.getPickle().map(Pickle::getSteps).orElse(List.of())) {
      stepTextById.put(step.getId(), step.getText());
    }
    if (hasNothingToRedact(message)) {
      return message;
    }
    JsonNode tree = CucumberMessages.JSON.valueToTree(message);
    JsonNode before = tree.deepCopy();
    if (message.getTestCase().isPresent()) {
      tree.at("/testCase/testSteps").forEach(this::redactArguments);
    } else {
      redactTexts(tree);
    }
    return tree.equals(before) ? message : CucumberMessages.JSON.convertValue(tree, Envelope.class);
  }

  /** Most messages are of these kinds, and are spared the way through JSON. */
  private boolean hasNothingToRedact(Envelope message) {
    var result = message.getTestStepFinished().map(step -> step.getTestStepResult());
    return message.getMeta().isPresent()
        || message.getTestStepStarted().isPresent()
        || message.getTestCaseStarted().isPresent()
        || message.getTestCaseFinished().isPresent()
        || result.filter(it -> it.getException().isEmpty() && it.getMessage().isEmpty()).isPresent()
        || message.getTestCase().filter(this::hasNoSecretArgument).isPresent();
  }

  private boolean hasNoSecretArgument(TestCase scenario) {
    return scenario.getTestSteps().stream()
        .flatMap(step -> step.getPickleStepId().stream())
        .allMatch(id -> secretsIn.apply(stepTextById.getOrDefault(id, "")).isEmpty());
  }

  private String bodyOf(Attachment attachment) {
    boolean isEncoded = attachment.getContentEncoding() != AttachmentContentEncoding.IDENTITY;
    return CucumberAttachments.textOf(attachment)
        .filter(text -> !CucumberAttachments.isMetadata(attachment))
        .map(this::redact)
        .map(text -> isEncoded ? Base64.getEncoder().encodeToString(text.getBytes(UTF_8)) : text)
        .orElse(attachment.getBody());
  }

  private String redact(String text) {
    return SecretOccurrence.replaced(text, secretsIn.apply(text));
  }

  private void redactTexts(JsonNode node) {
    if (node instanceof ObjectNode object) {
      for (String field : TEXT_FIELDS) {
        if (object.path(field).isTextual()) {
          object.put(field, redact(object.path(field).asText()));
        }
      }
    }
    node.forEach(this::redactTexts);
  }

  /** An argument is a part of its step's text, and reports cut that text by the offsets. */
  private void redactArguments(JsonNode step) {
    String text = stepTextById.getOrDefault(step.path("pickleStepId").asText(), "");
    List<SecretOccurrence> found = secretsIn.apply(text);
    String redacted = SecretOccurrence.replaced(text, found);
    if (!found.isEmpty()) {
      step.findValues("group").forEach(group -> move(group, found, redacted));
    }
  }

  private static void move(JsonNode group, List<SecretOccurrence> found, String redacted) {
    if (group instanceof ObjectNode object && group.has("start") && group.has("value")) {
      int start = group.path("start").asInt();
      int from = moved(start, found, false);
      int to = moved(start + group.path("value").asText().length(), found, true);
      object.put("start", from).put("value", redacted.substring(from, to));
    }
    group.path("children").forEach(child -> move(child, found, redacted));
  }

  /** An offset inside a secret goes to the start or the end of its replacement. */
  private static int moved(int offset, List<SecretOccurrence> found, boolean toTheEnd) {
    int shift = 0;
    for (SecretOccurrence secret : found) {
      if (offset <= secret.from()) {
        break;
      }
      if (offset < secret.to()) {
        return secret.from() + shift + (toTheEnd ? secret.replacement().length() : 0);
      }
      shift += secret.replacement().length() - (secret.to() - secret.from());
    }
    return offset + shift;
  }
}
