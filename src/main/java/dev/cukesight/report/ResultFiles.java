package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.store.AtomicFile;
import io.cucumber.jsonformatter.MessagesToJsonWriter;
import io.cucumber.junitxmlformatter.MessagesToJunitXmlWriter;
import io.cucumber.messages.MessageToNdjsonWriter;
import io.cucumber.messages.ndjson.Json;
import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.TestStepResultStatus;
import io.cucumber.query.Query;
import io.cucumber.query.Repository;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** The files that other tools read. One picture at a time is in memory while they are written. */
@API(status = INTERNAL)
public final class ResultFiles {
  public static final String RERUN_FILE = "rerun.txt";
  static final String MESSAGES = "messages.ndjson";
  static final String JSON = "cucumber.json";
  static final String JUNIT = "junit.xml";

  private final List<Envelope> messages;
  private final Path folder;
  private final AttachmentStore attachmentStore;
  private final Json json = Json.instance().orElseThrow();

  ResultFiles(List<Envelope> messages, Path folder, AttachmentStore attachmentStore) {
    this.messages = messages;
    this.folder = folder;
    this.attachmentStore = attachmentStore;
  }

  void writeMessages(boolean embed) throws IOException {
    AtomicFile.stream(
        folder.resolve(MESSAGES),
        out -> {
          try (MessageToNdjsonWriter writer =
              new MessageToNdjsonWriter(out, json.serializer(Envelope.class)::writeValue)) {
            for (Envelope message : messages) {
              Optional<String> url = urlIn(message).filter(linked -> embed);
              writer.write(
                  url.isPresent()
                      ? withBody(
                          message,
                          Base64.getEncoder().encodeToString(attachmentStore.bytesAt(url.get())))
                      : message);
            }
          }
        });
  }

  /** Cucumber's writer keeps all that it is given, so it gets a ticket for each picture. */
  void writeJson(boolean embed) throws IOException {
    String ticket = UUID.randomUUID().toString();
    ByteArrayOutputStream light = new ByteArrayOutputStream();
    try (MessagesToJsonWriter writer =
        MessagesToJsonWriter.builder(
                json.serializer(io.cucumber.jsonformatter.CucumberJvmJson.JvmFeature[].class)
                    ::writeValue)
            .relativizeAgainst(Path.of("").toAbsolutePath().toUri())
            .build(light)) {
      for (Envelope message : messages) {
        Optional<String> url = urlIn(message);
        if (url.isPresent() ? embed : message.getAttachment().filter(FactJson::areIn).isEmpty()) {
          writer.write(url.map(linked -> withBody(message, ticket + linked)).orElse(message));
        }
      }
    }
    String text = light.toString(UTF_8);
    AtomicFile.stream(
        folder.resolve(JSON),
        out -> {
          Matcher found = Pattern.compile(ticket + "(" + AttachmentStore.URL + ")").matcher(text);
          int done = 0;
          while (found.find()) {
            out.write(text.substring(done, found.start()).getBytes(UTF_8));
            out.write(Base64.getEncoder().encode(attachmentStore.bytesAt(found.group(1))));
            done = found.end();
          }
          out.write(text.substring(done).getBytes(UTF_8));
        });
  }

  /** JUnit's format has no attachments, so the suite's name says what was emulated. */
  void writeJunitXml(List<String> emulationNotes) throws IOException {
    String name =
        emulationNotes.isEmpty()
            ? "Cukesight"
            : "Cukesight (" + String.join(" ", emulationNotes) + ")";
    AtomicFile.stream(
        folder.resolve(JUNIT),
        out -> {
          try (MessagesToJunitXmlWriter writer =
              MessagesToJunitXmlWriter.builder().testSuiteName(name).build(out)) {
            for (Envelope message : messages) {
              if (message.getAttachment().isEmpty()) {
                writer.write(message);
              }
            }
          }
        });
  }

  /** One line of FILE:LINE for each scenario that did not pass. */
  void writeRerunFile() throws IOException {
    Repository repository =
        Repository.builder()
            .feature(Repository.RepositoryFeature.INCLUDE_GHERKIN_DOCUMENTS, true)
            .build();
    messages.forEach(repository::update);
    Query query = new Query(repository);
    AtomicFile.write(
        folder.resolve(RERUN_FILE),
        query.findAllTestCaseStarted().stream()
            .filter(
                scenario ->
                    query
                        .findMostSevereTestStepResultBy(scenario)
                        .filter(result -> result.getStatus() == TestStepResultStatus.PASSED)
                        .isEmpty())
            .flatMap(scenario -> query.findPickleBy(scenario).stream())
            .map(
                pickle ->
                    fileOf(pickle)
                        + query
                            .findLocationOf(pickle)
                            .map(location -> ":" + location.getLine())
                            .orElse("")
                        + "\n")
            .distinct()
            .collect(joining())
            .getBytes(UTF_8));
  }

  private static Path fileOf(Pickle pickle) {
    return Path.of(
            URI.create(pickle.getUri()).getSchemeSpecificPart().replaceFirst("^/+(?=\\w:)", ""))
        .toAbsolutePath()
        .normalize();
  }

  private static Optional<String> urlIn(Envelope message) {
    return message.getAttachment().flatMap(AttachmentStore::urlOf);
  }

  private static Envelope withBody(Envelope message, String body) {
    Attachment attachment = message.getAttachment().orElseThrow();
    return CucumberAttachments.with(attachment, body, attachment.getFileName(), Optional.empty());
  }
}
