package dev.cukesight.replay.format;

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
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The saved routes of one recording: a file for each target, in its folder's "routes". */
@API(status = INTERNAL)
public final class RouteStore {
  private static final VersionedJson<ReplayRoute> FORMAT =
      new VersionedJson<>(ReplayRoute.class, 1);
  private static final Set<RecordedActionType> INSERTED =
      Set.of(
          RecordedActionType.CLICK,
          RecordedActionType.LONG_PRESS,
          RecordedActionType.SWIPE,
          RecordedActionType.SCROLL,
          RecordedActionType.BACK);

  private final Path folder;

  RouteStore(Path recording) {
    this.folder = recording.resolve("routes");
  }

  /** An empty one when none has been saved for these very steps, or it cannot be read. */
  public ReplayRoute load(RecordingBundle bundle, String device, AttachmentSink evidence) {
    ReplayRoute none =
        new ReplayRoute(bundle.name(), device, bundle.checksum(), List.of(), List.of());
    Path file = fileOf(device);
    try {
      return Files.exists(file)
          ? Optional.of(read(file))
              .filter(route -> route.script().equals(none.script()))
              .orElse(none)
          : none;
    } catch (IOException e) {
      evidence.note(
          "Route",
          "%s was not followed: %s. It has been left as it is.".formatted(file, e.getMessage()));
      return none;
    }
  }

  /** A route only saves work, so one that cannot be written is no reason to fail. */
  public void save(ReplayRoute route, AttachmentSink evidence) {
    Path file = fileOf(route.device());
    try {
      if (Files.isSymbolicLink(folder)) {
        throw new IOException("its folder is a link");
      }
      if (Files.exists(file) ? !read(file).equals(route) : !route.isEmpty()) {
        FORMAT.writeByLines(file, route);
        evidence.note("Route", "The route for %s is saved as %s.".formatted(route.device(), file));
      }
    } catch (IOException e) {
      evidence.note("Route", "The route was not saved as %s: %s.".formatted(file, e.getMessage()));
    }
  }

  /** Each route in words, for review. With a device's name, that one's alone. */
  public List<String> describe(Optional<String> device) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path file : files(device)) {
      try {
        ReplayRoute route = read(file);
        lines.add("%s on %s (%s)".formatted(Words.quote(route.recording()), route.device(), file));
        Stream.concat(
                route.turns().stream().map(ReplayRoute.SavedAdvice::describe),
                route.wordings().stream().map(ReplayRoute.EquivalentWording::describe))
            .forEach(line -> lines.add("  " + line.replaceAll("\\p{Cc}", " ")));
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
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(
              file ->
                  device
                      .map(this::fileOf)
                      .map(file::equals)
                      .orElse(file.toString().endsWith(".json")))
          .sorted()
          .toList();
    }
  }

  private ReplayRoute read(Path file) throws IOException {
    if (Files.isSymbolicLink(folder) || Files.isSymbolicLink(file)) {
      throw new IOException("it is a link, which could lead out of its folder");
    }
    ReplayRoute route = FORMAT.read(file);
    if (!route.turns().stream().allMatch(RouteStore::isSound)) {
      throw new IOException("it is damaged: a turn does not have what its answer needs");
    }
    return route;
  }

  private static boolean isSound(ReplayRoute.SavedAdvice saved) {
    return saved.controls().stream().allMatch(control -> control.position().size() == 4)
        && switch (saved.answer()) {
          case SKIP -> saved.controls().isEmpty();
          case SAME -> saved.controls().size() == 1;
          case INSERT ->
              INSERTED.contains(saved.action())
                  && saved.action().takes(saved.text(), saved.controls().size());
        };
  }

  private Path fileOf(String device) {
    return folder.resolve(RecordingStore.fileNameFor(device) + ".json");
  }
}
