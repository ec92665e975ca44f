package dev.cukesight.report;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Exhibit;
import dev.cukesight.model.CallNote;
import dev.cukesight.model.Usage;
import io.cucumber.junitxmlformatter.MessagesToJunitXmlWriter;
import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestStepResultStatus;
import io.cucumber.query.Query;
import io.cucumber.query.Repository;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apiguardian.api.API;

/**
 * A run's messages, without the weight of their pictures. Messages come from one thread at a time.
 */
@API(status = INTERNAL)
public final class Results {
  public static final String RERUN_FILE = "rerun.txt";

  private final List<Envelope> messages = new ArrayList<>();
  private final Repository repository =
      Repository.builder()
          .feature(Repository.RepositoryFeature.INCLUDE_GHERKIN_DOCUMENTS, true)
          .build();
  private final Set<String> emulationNotes = new TreeSet<>();
  private final Set<String> unstable = new HashSet<>();
  private Usage usage = Usage.NONE;

  public void add(Envelope message) {
    Optional<Attachment> attachment = message.getAttachment();
    if (attachment.isEmpty()) {
      messages.add(message);
      repository.update(message);
    } else if (attachment.get().getFileName().filter(Exhibit.EMULATED::equals).isPresent()) {
      emulationNotes.add(attachment.get().getBody());
    } else if (attachment.get().getFileName().filter(Exhibit.UNSTABLE::equals).isPresent()) {
      attachment.get().getTestCaseStartedId().ifPresent(unstable::add);
    } else if (attachment.get().getFileName().filter(CallNote.TITLE::equals).isPresent()) {
      usage = usage.plus(CallNote.read(attachment.get().getBody()).orElse(Usage.NONE));
    }
  }

  /** JUnit's format has no attachments, so the suite's name says what was emulated. */
  public void writeJunitXml(Path file) throws IOException {
    String name =
        emulationNotes.isEmpty()
            ? "Cukesight"
            : "Cukesight (" + String.join(" ", emulationNotes) + ")";
    try (MessagesToJunitXmlWriter writer =
        MessagesToJunitXmlWriter.builder().testSuiteName(name).build(Files.newOutputStream(file))) {
      for (Envelope message : messages) {
        writer.write(message);
      }
    }
  }

  /** One line of FILE:LINE for each scenario that did not pass. */
  public void writeRerunFile(Path folder) throws IOException {
    Query query = query();
    Files.write(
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
                    Path.of(
                                URI.create(pickle.getUri())
                                    .getSchemeSpecificPart()
                                    .replaceFirst("^/+(?=\\w:)", ""))
                            .toAbsolutePath()
                            .normalize()
                        + query
                            .findLocationOf(pickle)
                            .map(location -> ":" + location.getLine())
                            .orElse(""))
            .toList());
  }

  /** Whether one of its verdicts took a second look. */
  boolean isUnstable(TestCaseStarted scenario) {
    return unstable.contains(scenario.getId());
  }

  Usage usage() {
    return usage;
  }

  Query query() {
    return new Query(repository);
  }

  Set<String> emulationNotes() {
    return emulationNotes;
  }
}
