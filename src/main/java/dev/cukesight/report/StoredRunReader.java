package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.cukesight.gherkin.CucumberMessages;
import dev.cukesight.settings.SettingsException;
import io.cucumber.messages.types.Envelope;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;

/** Finds and reads the runs that reports folders hold. */
final class StoredRunReader {
  /** Deep enough for the downloaded artifacts of several devices' shards. */
  private static final int DEEPEST = 4;

  private StoredRunReader() {}

  /** The messages of the run in a folder, or else those of the runs under it. */
  static List<Path> messageFilesAt(Path given) throws IOException {
    if (Files.isRegularFile(given)) {
      return List.of(given);
    }
    if (!Files.isDirectory(given)) {
      throw new SettingsException("There is no folder " + given + ".");
    }
    Path own = given.resolve(ReportFolder.MESSAGES);
    if (Files.exists(own) && !infoBeside(own).merged()) {
      return List.of(own);
    }
    List<Path> under;
    try (Stream<Path> files = Files.walk(given, DEEPEST)) {
      under =
          files
              .filter(file -> file.endsWith(ReportFolder.MESSAGES))
              .sorted()
              .filter(file -> !infoBeside(file).merged())
              .toList();
    }
    if (under.isEmpty() && !Files.exists(own)) {
      throw new SettingsException(
          "There is no %s in %s. Name the reports folder of a run, or a folder that holds several."
              .formatted(ReportFolder.MESSAGES, given));
    }
    return under.isEmpty() ? List.of(own) : under;
  }

  /** Copies the run's screenshots and other files into the store. */
  static RunMessages read(Path file, AttachmentStore into) throws IOException {
    AttachmentStore beside = new AttachmentStore(folderOf(file));

    List<Envelope> messages = new ArrayList<>();
    try (BufferedReader lines =
        new BufferedReader(
            new InputStreamReader(
                BOMInputStream.builder().setPath(file).get(), UTF_8.newDecoder()))) {
      int number = 0;
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        number++;
        try {
          if (!line.isBlank()) {
            messages.add(into.take(CucumberMessages.JSON.readValue(line, Envelope.class)));
          }
        } catch (JsonProcessingException | RuntimeException notAMessage) {
          throw new SettingsException(
              "Line %d of %s is not a Cucumber message. Copy the file again, or leave its folder out."
                  .formatted(number, file));
        }
      }
    } catch (CharacterCodingException e) {
      throw new SettingsException(
          file
              + " is not in UTF-8. Copy the file again as it was written, or leave its folder out.");
    }
    RunMessages run = new RunMessages(infoBeside(file), messages);
    if (run.all(Envelope::getTestRunStarted).count() != 1) {
      throw new SettingsException(
          file + " does not hold one run. Give each run's messages as a file of its own.");
    }
    for (String url : run.urls().distinct().toList()) {
      try {
        into.copy(url, beside);
      } catch (NoSuchFileException e) {
        throw new SettingsException(
            "%s needs %s beside it. Copy the whole reports folder.".formatted(file, url));
      }
    }
    return run;
  }

  static Path folderOf(Path file) {
    return requireNonNull(file.toAbsolutePath().getParent());
  }

  private static RunInfo infoBeside(Path messages) {
    return RunInfo.in(folderOf(messages), "Copy the folder again, or leave it out.");
  }
}
