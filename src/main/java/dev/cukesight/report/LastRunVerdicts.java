package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.judge.VerdictListener;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.store.AtomicFile;
import java.io.File;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * The visual verdicts of a run with their screens, in the reports folder, until the next run
 * starts.
 */
@API(status = INTERNAL)
public final class LastRunVerdicts implements VerdictListener {
  private static final String INDEX = "verdicts.jsonl";
  private static final ObjectMapper JSON = new ObjectMapper();

  public record LoggedVerdict(String claim, Outcome outcome, String image) {}

  private final Path folder;
  private boolean begun;

  public LastRunVerdicts(Path reports) {
    this.folder = reports.resolve("verdicts");
  }

  /** Forgets the run before. */
  public synchronized void begin() {
    File[] old =
        begun
            ? null
            : folder
                .toFile()
                .listFiles(
                    (parent, name) ->
                        name.equals(INDEX) || name.matches("[0-9a-f]{16}\\.(png|screen\\.json)"));
    Stream.of(old == null ? new File[0] : old).forEach(FileUtils::deleteQuietly);
    begun = true;
  }

  @Override
  public void onVerdict(String claim, Outcome outcome, Screenshot shot, Screen screen) {
    LoggedVerdict entry =
        new LoggedVerdict(claim, outcome, StringUtils.left(shot.digest(), 16) + ".png");
    Path picture = pictureOf(entry);
    try {
      if (!Files.exists(picture)) {
        StoredScreen.of(screen, shot).writeBeside(picture);
        AtomicFile.write(picture, shot.png());
      }
      append(JSON.writeValueAsString(entry) + "\n");
    } catch (IOException unwritable) {
      // The step's verdict stands without its copy, and the reports will say what is wrong with the
      // folder.
    }
  }

  /**
   * In the order in which they were judged. A line that a killed run left unfinished is passed
   * over.
   */
  public List<LoggedVerdict> entries() throws IOException {
    Path index = folder.resolve(INDEX);
    String text = Files.exists(index) ? new String(Files.readAllBytes(index), UTF_8) : "";
    return JSON
        .readerFor(LoggedVerdict.class)
        .<LoggedVerdict>readValues(text.substring(0, text.lastIndexOf('\n') + 1))
        .readAll()
        .stream()
        .distinct()
        .toList();
  }

  public Path pictureOf(LoggedVerdict entry) {
    return folder.resolve(FilenameUtils.getName(entry.image()));
  }

  private synchronized void append(String line) throws IOException {
    try (FileChannel index =
        FileChannel.open(
            folder.resolve(INDEX), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
      long whole = index.size();
      try {
        Channels.newOutputStream(index).write(line.getBytes(UTF_8));
      } catch (IOException full) {
        // Half a line would spoil the next one too.
        index.truncate(whole);
        throw full;
      }
    }
  }
}
