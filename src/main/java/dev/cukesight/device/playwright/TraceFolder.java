package dev.cukesight.device.playwright;

import dev.cukesight.device.ShutdownHook;
import dev.cukesight.evidence.StepUndecided;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Where one browser writes its traces as they are made, secrets and all. It is its owner's alone.
 */
final class TraceFolder implements AutoCloseable {
  private static final String PREFIX = "cukesight-traces-" + ProcessHandle.current().pid() + "-";

  private final Path path;
  private final ShutdownHook shutdownHook;

  TraceFolder() {
    try {
      path = Files.createTempDirectory(PREFIX);
    } catch (IOException e) {
      throw new StepUndecided(
          BrowserPool.NO_BROWSER,
          "no temporary folder could be made: " + e.getMessage(),
          "make room in " + System.getProperty("java.io.tmpdir") + ".");
    }
    shutdownHook = new ShutdownHook(this::close);
  }

  Path path() {
    return path;
  }

  /** For when the browser has no context left. */
  void clear() {
    Stream.ofNullable(path.toFile().listFiles())
        .flatMap(Stream::of)
        .forEach(FileUtils::deleteQuietly);
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(path.toFile());
    shutdownHook.close();
  }
}
