package dev.cukesight.repl;

import static dev.cukesight.replay.format.TextLists.concat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.cukesight.store.AtomicFile;
import dev.cukesight.store.UserCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.text.StringEscapeUtils;

/** The lines of earlier prompts, in the user's cache folder. Each is escaped to one line. */
record HistoryFile(Path path) {
  private static final int MOST_LINES = 500;

  static HistoryFile usual() {
    return new HistoryFile(UserCache.folder(System.getenv()).resolve("history"));
  }

  /** A history that cannot be read is no reason to refuse the prompt. */
  List<String> read() {
    try {
      return Files.readAllLines(path).stream().map(StringEscapeUtils::unescapeJava).toList();
    } catch (IOException | IllegalArgumentException noHistory) {
      return List.of();
    }
  }

  void add(List<String> lines) throws IOException {
    List<String> all = concat(read(), lines);
    String text =
        all.stream()
            .skip(Math.max(0, all.size() - MOST_LINES))
            .map(line -> line.replace("\\", "\\\\").replace("\n", "\\n") + "\n")
            .collect(joining());
    AtomicFile.write(path, text.getBytes(UTF_8));
  }
}
