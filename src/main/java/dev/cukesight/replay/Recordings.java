package dev.cukesight.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Words;
import dev.cukesight.store.AtomicFile;
import dev.cukesight.store.VersionedJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** The folder of stored recordings: one folder for each, with recording.json and its pictures. */
@API(status = INTERNAL)
public final class Recordings {
  private static final String FILE = "recording.json";
  private static final Pattern PICTURE = Pattern.compile("[0-9a-f]{16}\\.png");
  private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N} -]{1,60}");
  private static final VersionedJson<Recording> FORMAT =
      new VersionedJson<>(Recording.class, Recording.FORMAT_VERSION);

  private final Path root;

  public Recordings(Path root) {
    this.root = root;
  }

  /** Replaces any recording of the same name, and returns the file. */
  public synchronized Path save(Script script) {
    Recording recording = script.recording();
    Path folder = folderOf(recording.name());
    List<Recording.Step> steps = new ArrayList<>();
    Set<String> kept = new HashSet<>();
    try {
      for (Recording.Step step : recording.steps()) {
        steps.add(step instanceof Recording.Touch touch ? touch.forStorage() : step);
        if (step instanceof Recording.Touch touch && kept.add(touch.screenshot())) {
          AtomicFile.write(
              folder.resolve(touch.screenshot()), script.pictureBefore(touch).orElseThrow().png());
        }
      }
      FORMAT.write(
          folder.resolve(FILE),
          new Recording(
              recording.name(),
              recording.device(),
              recording.emulated(),
              recording.start(),
              steps));
      for (String file : namesIn(folder)) {
        if (PICTURE.matcher(file).matches() && !kept.contains(file)) {
          Files.deleteIfExists(folder.resolve(file));
        }
      }
    } catch (IOException e) {
      throw new StepUndecided(
          "Could not save the recording %s.".formatted(Words.quote(recording.name())),
          e.toString(),
          "set cukesight.recordings to a folder that can be written to.");
    }
    return folder.resolve(FILE);
  }

  /** With no name, the only recording there is. */
  public synchronized Script load(String name) {
    Path folder = name.isEmpty() ? root : folderOf(name);
    try {
      List<String> stored =
          Files.isDirectory(root)
              ? namesIn(root).stream()
                  .filter(each -> Files.exists(root.resolve(each).resolve(FILE)))
                  .toList()
              : List.of();
      if (name.isEmpty() && stored.size() == 1) {
        folder = root.resolve(stored.get(0));
      } else if (name.isEmpty() || !Files.exists(folder.resolve(FILE))) {
        throw new StepUndecided(
            name.isEmpty()
                ? "Could not tell which recording to replay."
                : "There is no recording %s.".formatted(Words.quote(name)),
            "%s holds %s".formatted(root, Snapshots.quote(stored)),
            "record one with: I start recording \"name\", and replay it with: I replay recorded script \"name\" on iOS.");
      }
      return read(folder);
    } catch (IOException e) {
      throw new StepUndecided(
          "Could not read the recording in %s.".formatted(folder),
          String.valueOf(e.getMessage()),
          "restore the file, record it again, or use the release that wrote it. It has been left as it is.");
    }
  }

  private static Script read(Path folder) throws IOException {
    Recording recording = FORMAT.read(folder.resolve(FILE));
    if (recording.steps().isEmpty() || recording.steps().size() > Recording.MOST_STEPS) {
      throw new IOException(
          "it has %d steps, and a recording has 1 to %d"
              .formatted(recording.steps().size(), Recording.MOST_STEPS));
    }
    return new Script(recording, file -> picture(folder, file));
  }

  /** Pictures only illustrate, so a recording replays without them. */
  private static Optional<Picture> picture(Path folder, String file) {
    if (!PICTURE.matcher(file).matches()
        || !Files.isRegularFile(folder.resolve(file), java.nio.file.LinkOption.NOFOLLOW_LINKS)) {
      return Optional.empty();
    }
    try {
      return Optional.of(new Picture(Files.readAllBytes(folder.resolve(file)), 1));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  /**
   * A name never becomes a path. One with other characters gets a checksum, so that no two names
   * share a folder.
   */
  private Path folderOf(String name) {
    String plain = Words.normalise(name);
    String safe = StringUtils.left(plain.replaceAll("[^\\p{L}\\p{N}-]", "_"), 60);
    return root.resolve(
        PLAIN_NAME.matcher(plain).matches()
            ? safe
            : safe
                + "+"
                + UUID.nameUUIDFromBytes(plain.getBytes(UTF_8)).toString().substring(0, 8));
  }

  private static List<String> namesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
