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
  private static final String OWN_FILES = "verdicts\\.jsonl|[0-9a-f]{16}\\.(png|screen\\.json)";
  private static final ObjectMapper JSON = new ObjectMapper();

  public record LoggedVerdict(String claim, Outcome outcome, String image) {}

  private final Path folder;
  private boolean begun;

  public LastRunVerdicts(Path reports) {
    this.folder = reports.resolve("verdicts");
  }

  /** Deletes the previous run's verdicts, the first time it is called. */
  public synchronized void begin() {
    if (!begun) {
      File[] old = folder.toFile().listFiles((parent, name) -> name.matches(OWN_FILES));
      Stream.ofNullable(old).flatMap(Stream::of).forEach(FileUtils::deleteQuietly);
    }
    begun = true;
  }

  @Override
  public void onVerdict(String claim, Outcome outcome, Screenshot shot, Screen screen) {
    LoggedVerdict entry =
        new LoggedVerdict(claim, outcome, StringUtils.left(shot.digest(), 16) + ".png");
    Path picture = pictureOf(entry);
    try {
      if (!Files.exists(picture)) {
        StoredElementTree.of(screen, shot).writeBeside(picture);
        AtomicFile.write(picture, shot.png());
      }
      append(JSON.writeValueAsString(entry) + "\n");
    } catch (IOException unwritable) {
      // The verdict stands without its copy, and writing the reports will show the fault.

    }
  }

  /**
   * In the order in which they were judged. A line that a killed run left unfinished is passed
   * over.
   */
  public List<LoggedVerdict> entries() throws IOException {
    Path index = folder.resolve(INDEX);
    String text = Files.exists(index) ? new String(Files.readAllBytes(index), UTF_8) : "";
    String wholeLines = text.substring(0, text.lastIndexOf('\n') + 1);
    List<LoggedVerdict> all =
        JSON.readerFor(LoggedVerdict.class).<LoggedVerdict>readValues(wholeLines).readAll();
    return all.stream().distinct().toList();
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
