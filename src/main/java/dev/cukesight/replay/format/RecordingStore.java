package dev.cukesight.replay.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Words;
import dev.cukesight.store.AtomicFile;
import dev.cukesight.store.VersionedJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** The folder of stored recordings: one folder for each, with recording.json and its pictures. */
@API(status = INTERNAL)
public final class RecordingStore {
  private static final String FILE = "recording.json";
  private static final Pattern PICTURE = Pattern.compile("[0-9a-f]{16}\\.png");
  private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N} -]{1,60}");
  private static final VersionedJson<Recording> FORMAT =
      new VersionedJson<>(Recording.class, 2, List.of(VersionOneMigration::migrate));

  private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);

  private final Path root;

  public RecordingStore(Path root) {
    this.root = root;
  }

  /** Replaces any recording of the same name, and returns the file. */
  public synchronized Path save(RecordingBundle bundle) {
    Recording recording = bundle.recording();
    Path folder = folderOf(recording.name());
    List<String> kept =
        recording.steps().stream()
            .flatMap(
                step ->
                    step instanceof Recording.ActionStep touch ? touch.pictures() : Stream.empty())
            .filter(file -> !file.isEmpty())
            .distinct()
            .toList();
    try {
      if (FORMAT.isNewer(folder.resolve(FILE))) {
        throw new StepUndecided(
            "Could not save the recording %s.".formatted(Words.quote(recording.name())),
            "a later release of Cukesight wrote the one of that name in " + folder,
            "use that release, or another name.");
      }
      for (String file : kept) {
        AtomicFile.write(folder.resolve(file), bundle.picture(file).orElseThrow().png());
      }
      FORMAT.writeByLines(folder.resolve(FILE), recording);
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

  /** One that is damaged, or from a later release, is there too. */
  public boolean has(String name) {
    return Files.exists(folderOf(name).resolve(FILE));
  }

  /** With no name, the only recording there is. */
  public synchronized RecordingBundle load(String name) {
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
      } else if (name.isEmpty() || !has(name)) {
        throw new StepUndecided(
            name.isEmpty()
                ? "Could not tell which recording to replay."
                : "There is no recording %s.".formatted(Words.quote(name)),
            "%s holds %s".formatted(root, FuzzyTextSet.quote(stored)),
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

  public RouteStore routesOf(RecordingBundle bundle) {
    return new RouteStore(folderOf(bundle.name()));
  }

  public List<RouteStore> allRoutes() throws IOException {
    return Files.isDirectory(root)
        ? namesIn(root).stream().map(name -> new RouteStore(root.resolve(name))).toList()
        : List.of();
  }

  private static RecordingBundle read(Path folder) throws IOException {
    if (Files.isSymbolicLink(folder.resolve(FILE))) {
      throw new IOException("it is a link, which could lead out of its folder");
    }
    Recording recording = FORMAT.read(folder.resolve(FILE));
    if (recording.steps().isEmpty() || recording.steps().size() > Recording.MOST_STEPS) {
      throw new IOException(
          "it has %d steps, and a recording has 1 to %d"
              .formatted(recording.steps().size(), Recording.MOST_STEPS));
    }
    for (int at = 0; at < recording.steps().size(); at++) {
      if (!isSound(recording.steps().get(at))) {
        throw new IOException(
            "it is damaged: step %d does not have what its action needs".formatted(at + 1));
      }
    }
    return new RecordingBundle(recording, file -> picture(folder, file));
  }

  private static boolean isSound(Recording.Step step) {
    return step instanceof Recording.ActionStep touch
        ? (touch.action().takes(touch.text(), touch.controls().size())
                || (touch.withheld() && touch.text().isEmpty()))
            && touch.controls().stream().allMatch(control -> control.position().size() == 4)
        : !(step instanceof Recording.Wait wait)
            || (wait.milliseconds() >= 0 && wait.milliseconds() <= LONGEST_WAIT.toMillis());
  }

  /** A recording replays without its pictures, by the tree and the texts. */
  private static Optional<Screenshot> picture(Path folder, String file) {
    if (!PICTURE.matcher(file).matches()
        || !Files.isRegularFile(folder.resolve(file), LinkOption.NOFOLLOW_LINKS)) {
      return Optional.empty();
    }
    try {
      Screenshot screenshot = new Screenshot(Files.readAllBytes(folder.resolve(file)), 1);
      // A picture is named for its content, so one that has been damaged is known.
      return Optional.of(screenshot)
          .filter(read -> read.digest().startsWith(file.substring(0, 16)));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  /**
   * A name never becomes a path. One with other characters gets a checksum, so that no two names
   * share a folder.
   */
  static String fileNameFor(String name) {
    String plain = Words.normalise(name);
    String safe = StringUtils.left(plain.replaceAll("[^\\p{L}\\p{N}-]", "_"), 60);
    return PLAIN_NAME.matcher(plain).matches()
        ? safe
        : safe + "+" + UUID.nameUUIDFromBytes(plain.getBytes(UTF_8)).toString().substring(0, 8);
  }

  private Path folderOf(String name) {
    return root.resolve(fileNameFor(name));
  }

  private static List<String> namesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
