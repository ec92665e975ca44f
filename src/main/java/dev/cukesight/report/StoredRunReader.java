package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.cukesight.settings.SettingsException;
import io.cucumber.messages.ndjson.Deserializer;
import io.cucumber.messages.ndjson.Json;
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
  /** As far down as downloaded artifacts of several devices' shards go. */
  private static final int DEEPEST = 4;

  private StoredRunReader() {}

  /** The messages of the run in a folder, or else those of the runs under it. */
  static List<Path> at(Path given) throws IOException {
    if (Files.isRegularFile(given)) {
      return List.of(given);
    }
    if (!Files.isDirectory(given)) {
      throw new SettingsException("There is no folder " + given + ".");
    }
    Path own = given.resolve(ResultFiles.MESSAGES);
    if (Files.exists(own) && !infoBeside(own).merged()) {
      return List.of(own);
    }
    List<Path> under = new ArrayList<>();
    try (Stream<Path> files = Files.walk(given, DEEPEST)) {
      for (Path file :
          files.filter(each -> each.endsWith(ResultFiles.MESSAGES)).sorted().toList()) {
        if (!infoBeside(file).merged()) {
          under.add(file);
        }
      }
    }
    if (under.isEmpty() && !Files.exists(own)) {
      throw new SettingsException(
          "There is no %s in %s. Name the reports folder of a run, or a folder that holds several."
              .formatted(ResultFiles.MESSAGES, given));
    }
    return under.isEmpty() ? List.of(own) : under;
  }

  /** Its pictures go into the gallery. */
  static RunMessages read(Path file, AttachmentStore into) throws IOException {
    AttachmentStore beside = new AttachmentStore(folderOf(file));
    Deserializer<Envelope> json = Json.instance().orElseThrow().deserializer(Envelope.class);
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
            messages.add(into.take(json.readValue(line)));
          }
        } catch (RuntimeException notAMessage) {
          throw new SettingsException(
              "Line %d of %s is not a Cucumber message. Copy the file again, or leave its folder out."
                  .formatted(number, file));
        }
      }
    } catch (CharacterCodingException e) {
      throw new SettingsException(
          file
              + " is not in UTF-8. Copy the file again as it was written, or leave its folder"
              + " out.");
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
