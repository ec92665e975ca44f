package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Finds programs on this machine. */
@API(status = INTERNAL)
public final class Executables {
  private Executables() {}

  /** The program with that name on the PATH, or at that absolute path. */
  public static Optional<Path> onPath(String command) {
    return find(command, Objects.toString(System.getenv("PATH"), ""));
  }

  /**
   * Windows allows quotes around an entry of the PATH, and keeps entries that are no path at all.
   */
  static Optional<Path> find(String command, String path) {
    return pathOf(command)
        .flatMap(
            program ->
                firstOf(
                    program.isAbsolute()
                        ? Stream.of(program)
                        : Stream.of(StringUtils.split(path, File.pathSeparatorChar))
                            .flatMap(entry -> pathOf(StringUtils.strip(entry, "\"")).stream())
                            .map(folder -> folder.resolve(program))));
  }

  private static Optional<Path> pathOf(String text) {
    try {
      return Optional.of(Path.of(text));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  public static Optional<Path> firstOf(Stream<Path> paths) {
    return paths.filter(path -> Files.isRegularFile(path) && Files.isExecutable(path)).findFirst();
  }
}
