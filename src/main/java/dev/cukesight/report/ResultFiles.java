package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.cukesight.gherkin.CucumberMessages;
import dev.cukesight.gherkin.MessageIndex;
import dev.cukesight.settings.ReportSettings.Embed;
import io.cucumber.messages.MessageToNdjsonWriter;
import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestStepFinished;
import io.cucumber.messages.types.TestStepResultStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the files that other tools read. One screenshot at a time is in memory meanwhile. */
record ResultFiles(RunMessages run, AttachmentStore store) {
  /** With links to the screenshots, unless they are to be embedded. */
  void writeMessages(OutputStream out, boolean embed) throws IOException {
    try (var writer = new MessageToNdjsonWriter(out, CucumberMessages.JSON::writeValue)) {
      for (Envelope message : run.messages()) {
        Optional<String> url = urlIn(message).filter(linked -> embed);
        writer.write(url.isPresent() ? withBody(message, base64At(url.get())) : message);
      }
    }
  }

  /** Cucumber's writer keeps all that it is given, so it gets a placeholder for each screenshot. */
  void writeJson(OutputStream out, Embed embed) throws IOException {
    String placeholder = UUID.randomUUID().toString();
    ByteArrayOutputStream draft = new ByteArrayOutputStream();
    List<Envelope> messages = new ArrayList<>();
    Predicate<Attachment> isEmbedded = embeddedInJson(embed);
    for (Envelope message : RetriesInJson.messagesOf(run)) {
      if (message.getAttachment().filter(DescriptionPictures::isOne).isPresent()) {
        continue;
      }
      Optional<String> url = urlIn(message);
      if (url.isPresent()) {
        Attachment attachment = message.getAttachment().orElseThrow();
        messages.add(
            isEmbedded.test(attachment)
                ? withBody(message, placeholder + url.get())
                : CucumberAttachments.asALink(attachment, url.get()));
      } else if (message.getAttachment().filter(CucumberAttachments::isMetadata).isEmpty()) {
        messages.add(message);
      }
    }
    CucumberJsonFile.write(messages, draft);
    String text = draft.toString(UTF_8);
    Matcher found = Pattern.compile(placeholder + "(" + AttachmentStore.URL + ")").matcher(text);
    int done = 0;
    while (found.find()) {
      out.write((text.substring(done, found.start()) + base64At(found.group(1))).getBytes(UTF_8));
      done = found.end();
    }
    out.write(text.substring(done).getBytes(UTF_8));
  }

  private Predicate<Attachment> embeddedInJson(Embed embed) {
    if (embed != Embed.FAILURES) {
      return attachment -> embed == Embed.EVERYTHING;
    }
    MessageIndex index = MessageIndex.of(run.messages());
    // A hook passes also when it attaches the screenshot of a failure.
    Set<String> passedSteps =
        index.lastAttempts().stream()
            .flatMap(attempt -> index.stepEndsOf(attempt).stream())
            .filter(end -> end.getTestStepResult().getStatus() == TestStepResultStatus.PASSED)
            .filter(end -> index.testStepOf(end).flatMap(index::pickleStepOf).isPresent())
            .map(TestStepFinished::getTestStepId)
            .collect(toSet());
    return attachment ->
        attachment.getMediaType().startsWith("image/")
            && attachment.getTestStepId().filter(passedSteps::contains).isEmpty();
  }

  /** JUnit's format has no attachments, so the suite's name says what was emulated. */
  void writeJunitXml(OutputStream out, List<String> emulationNotes) throws IOException {
    String notes = emulationNotes.isEmpty() ? "" : " (" + String.join(" ", emulationNotes) + ")";
    new JunitXml(run, "Cukesight" + notes).writeTo(out);
  }

  /** One line of FILE:LINE for each scenario whose last attempt did not pass. */
  void writeRerunFile(OutputStream out) throws IOException {
    MessageIndex index = MessageIndex.of(run.messages());
    Set<String> lines = new LinkedHashSet<>();
    for (TestCaseStarted scenario : index.lastAttempts()) {
      var worst = index.worstResultOf(scenario).map(result -> result.getStatus());
      if (!worst.equals(Optional.of(TestStepResultStatus.PASSED))) {
        index.pickleOf(scenario).ifPresent(pickle -> lines.add(placeOf(pickle, index) + "\n"));
      }
    }
    out.write(String.join("", lines).getBytes(UTF_8));
  }

  private static String placeOf(Pickle pickle, MessageIndex index) {
    String path = URI.create(pickle.getUri()).getSchemeSpecificPart();
    return Path.of(path.replaceFirst("^/+(?=\\w:)", "")).toAbsolutePath().normalize()
        + index.lineOf(pickle).map(line -> ":" + line).orElse("");
  }

  private String base64At(String url) throws IOException {
    return Base64.getEncoder().encodeToString(store.bytesAt(url));
  }

  private static Optional<String> urlIn(Envelope message) {
    return message.getAttachment().flatMap(AttachmentStore::urlOf);
  }

  private static Envelope withBody(Envelope message, String body) {
    Attachment attachment = message.getAttachment().orElseThrow();
    return CucumberAttachments.with(attachment, body, attachment.getFileName(), Optional.empty());
  }
}
