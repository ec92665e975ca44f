package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.File;
import java.nio.file.Files;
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
    if (Path.of(command).isAbsolute()) {
      return firstOf(Stream.of(Path.of(command)));
    }
    String[] folders =
        StringUtils.split(Objects.toString(System.getenv("PATH"), ""), File.pathSeparatorChar);
    return firstOf(Stream.of(folders).map(folder -> Path.of(folder).resolve(command)));
  }

  public static Optional<Path> firstOf(Stream<Path> paths) {
    return paths.filter(path -> Files.isRegularFile(path) && Files.isExecutable(path)).findFirst();
  }
}
