package dev.cukesight.replay.format;

import static dev.cukesight.replay.format.TextLists.quote;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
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
import java.util.Comparator;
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
public final class RecordingStore {
  private static final String FILE = "recording.json";
  private static final Pattern PICTURE = Pattern.compile("[0-9a-f]{16}\\.png");
  private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N} -]{1,60}");
  private static final VersionedJson<Recording> FORMAT =
      new VersionedJson<>(
          Recording.class,
          3,
          List.of(RecordingMigrations::fromVersionOne, RecordingMigrations::fromVersionTwo));
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);

  private final Path root;

  public RecordingStore(Path root) {
    this.root = root;
  }

  /** Replaces any recording of the same name, and returns the file. */
  public synchronized Path save(RecordingBundle bundle) {
    Path folder = folderOf(bundle.name());
    String couldNot = "Could not save the recording %s.".formatted(Words.quote(bundle.name()));
    if (FORMAT.isNewer(folder.resolve(FILE))) {
      throw new StepUndecided(
          couldNot,
          "a later release of Cukesight wrote the one of that name in " + folder,
          "use that release, or another name.");
    }
    Set<String> pictures =
        Recording.actionsAmong(bundle.recording().steps().stream())
            .flatMap(ActionStep::pictures)
            .filter(file -> !file.isEmpty())
            .collect(toSet());
    try {
      for (String file : pictures) {
        AtomicFile.write(folder.resolve(file), bundle.picture(file).orElseThrow().png());
      }
      FORMAT.writeByLines(folder.resolve(FILE), bundle.recording());
      for (Path file : filesIn(folder)) {
        String name = file.getFileName().toString();
        if (PICTURE.matcher(name).matches() && !pictures.contains(name)) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException e) {
      throw new StepUndecided(
          couldNot, e.toString(), "set cukesight.recordings to a folder that can be written to.");
    }
    return folder.resolve(FILE);
  }

  /** True also of a recording that is damaged, or from a later release. */
  public boolean has(String name) {
    return Files.exists(folderOf(name).resolve(FILE));
  }

  /** With an empty name, loads the only recording there is. */
  public synchronized RecordingBundle load(String name) {
    Path folder = name.isEmpty() ? root : folderOf(name);
    try {
      List<String> stored =
          filesIn(root).stream()
              .filter(each -> Files.exists(each.resolve(FILE)))
              .map(each -> each.getFileName().toString())
              .toList();
      if (name.isEmpty() && stored.size() == 1) {
        folder = root.resolve(stored.get(0));
      } else if (name.isEmpty() || !has(name)) {
        throw new StepUndecided(
            name.isEmpty()
                ? "Could not tell which recording to replay."
                : "There is no recording %s.".formatted(Words.quote(name)),
            "%s holds %s".formatted(root, quote(stored)),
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
    return filesIn(root).stream().map(RouteStore::new).toList();
  }

  private static RecordingBundle read(Path folder) throws IOException {
    refuseLink(folder.resolve(FILE));
    Recording recording = FORMAT.read(folder.resolve(FILE));
    int steps = recording.steps().size();
    if (steps == 0 || steps > Recording.MOST_STEPS) {
      throw new IOException(
          "it has %d steps, and a recording has 1 to %d".formatted(steps, Recording.MOST_STEPS));
    }
    for (int at = 0; at < steps; at++) {
      if (!isWellFormed(recording.steps().get(at))) {
        throw new IOException(
            "it is damaged: step %d does not have what its action needs".formatted(at + 1));
      }
    }
    return new RecordingBundle(recording, file -> picture(folder, file));
  }

  private static boolean isWellFormed(Recording.Step any) {
    if (any instanceof ActionStep step) {
      return RecordedControl.haveBoxes(step.controls())
          && (step.action().takes(step.text(), step.controls().size())
              || (step.withheld() && step.text().isEmpty()));
    }
    return !(any instanceof Recording.Wait wait)
        || (wait.milliseconds() >= 0 && wait.milliseconds() <= LONGEST_WAIT.toMillis());
  }

  /** Empty for a missing or damaged picture, as a recording replays without its pictures too. */
  private static Optional<Screenshot> picture(Path folder, String file) {
    if (!PICTURE.matcher(file).matches()
        || !Files.isRegularFile(folder.resolve(file), LinkOption.NOFOLLOW_LINKS)) {
      return Optional.empty();
    }
    try {
      Screenshot picture = new Screenshot(Files.readAllBytes(folder.resolve(file)), 1);
      return Optional.of(picture).filter(read -> fileNameFor(read).equals(file));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  /** A picture is named for its content, so damage to it can be detected. */
  public static String fileNameFor(Screenshot picture) {
    return picture.digest().substring(0, 16) + ".png";
  }

  /**
   * A name never becomes a path. A name with unusual characters gets a checksum, so that no two
   * names share a folder.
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

  static void refuseLink(Path path) throws IOException {
    if (Files.isSymbolicLink(path)) {
      throw new IOException("it is a link, which could lead out of its folder");
    }
  }

  static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      return files.sorted(Comparator.comparing(Path::toString)).toList();
    }
  }
}
