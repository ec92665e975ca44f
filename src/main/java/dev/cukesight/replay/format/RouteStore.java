package dev.cukesight.replay.format;

import static dev.cukesight.replay.format.RecordedActionType.BACK;
import static dev.cukesight.replay.format.RecordedActionType.CLICK;
import static dev.cukesight.replay.format.RecordedActionType.LONG_PRESS;
import static dev.cukesight.replay.format.RecordedActionType.SCROLL;
import static dev.cukesight.replay.format.RecordedActionType.SWIPE;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.screen.Words;
import dev.cukesight.store.VersionedJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apiguardian.api.API;

/** The saved routes of one recording: a file for each target device, in the folder "routes". */
@API(status = INTERNAL)
public final class RouteStore {
  private static final VersionedJson<ReplayRoute> FORMAT =
      new VersionedJson<>(ReplayRoute.class, 1);
  private static final Set<RecordedActionType> INSERTABLE =
      Set.of(CLICK, RecordedActionType.HOVER, LONG_PRESS, SWIPE, SCROLL, BACK);

  private final Path folder;

  RouteStore(Path recording) {
    this.folder = recording.resolve("routes");
  }

  /** Returns an empty route when none has been saved for these very steps, or it cannot be read. */
  public ReplayRoute load(RecordingBundle bundle, String device, AttachmentSink evidence) {
    ReplayRoute none =
        new ReplayRoute(bundle.name(), device, bundle.checksum(), List.of(), List.of());
    Path file = fileOf(device);
    try {
      ReplayRoute saved = Files.exists(file) ? read(file) : none;
      return saved.script().equals(none.script()) ? saved : none;
    } catch (IOException e) {
      evidence.note(
          "Route",
          "%s was not followed: %s. It has been left as it is.".formatted(file, e.getMessage()));
      return none;
    }
  }

  /** A route only saves work, so a failure to write it does not fail the scenario. */
  public void save(ReplayRoute route, AttachmentSink evidence) {
    Path file = fileOf(route.device());
    Path here = Path.of("").toAbsolutePath();
    Path shown = file.startsWith(here) ? here.relativize(file) : file;
    boolean empty = route.turns().isEmpty() && route.wordings().isEmpty();
    try {
      if (Files.isSymbolicLink(folder)) {
        throw new IOException("its folder is a link");
      }
      if (Files.exists(file) ? !read(file).equals(route) : !empty) {
        FORMAT.writeByLines(file, route);
        evidence.note("Route", "The route for %s is saved as %s.".formatted(route.device(), shown));
      }
    } catch (IOException e) {
      evidence.note("Route", "The route was not saved as %s: %s.".formatted(shown, e.getMessage()));
    }
  }

  /** Words each route for review, or only that of the named device. */
  public List<String> describe(Optional<String> device) throws IOException {
    List<String> lines = new ArrayList<>();
    Consumer<String> indented = line -> lines.add("  " + line.replaceAll("\\p{Cc}", " "));
    for (Path file : files(device)) {
      try {
        ReplayRoute route = read(file);
        lines.add("%s on %s (%s)".formatted(Words.quote(route.recording()), route.device(), file));
        route.turns().forEach(advice -> indented.accept(advice.describe()));
        route.wordings().forEach(wording -> indented.accept(wording.describe()));
      } catch (IOException e) {
        lines.add("%s cannot be read: %s.".formatted(file, e.getMessage()));
      }
    }
    return lines;
  }

  /** Returns the files that it deleted. */
  public List<Path> delete(Optional<String> device) throws IOException {
    List<Path> files = files(device);
    for (Path file : files) {
      Files.delete(file);
    }
    return files;
  }

  private List<Path> files(Optional<String> device) throws IOException {
    if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      return List.of();
    }
    Optional<Path> wanted = device.map(this::fileOf);
    return RecordingStore.filesIn(folder).stream()
        .filter(file -> wanted.map(file::equals).orElse(file.toString().endsWith(".json")))
        .toList();
  }

  private ReplayRoute read(Path file) throws IOException {
    RecordingStore.refuseLink(folder);
    RecordingStore.refuseLink(file);
    ReplayRoute route = FORMAT.read(file);
    if (!route.turns().stream().allMatch(RouteStore::isWellFormed)) {
      throw new IOException("it is damaged: a turn does not have what its answer needs");
    }
    return route;
  }

  private static boolean isWellFormed(ReplayRoute.SavedAdvice advice) {
    int controls = advice.controls().size();
    return RecordedControl.haveBoxes(advice.controls())
        && switch (advice.answer()) {
          case SKIP -> controls == 0;
          case SAME -> controls == 1;
          case INSERT ->
              INSERTABLE.contains(advice.action())
                  && advice.action().takes(advice.text(), controls);
        };
  }

  private Path fileOf(String device) {
    return folder.resolve(RecordingStore.fileNameFor(device) + ".json");
  }
}
