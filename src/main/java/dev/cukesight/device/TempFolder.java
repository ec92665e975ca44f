package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apiguardian.api.API;

/** A folder for files with secrets. Only its owner can read it, and it never outlives the run. */
@API(status = INTERNAL)
public final class TempFolder implements AutoCloseable {
  private final Path path;
  private final ShutdownHook shutdownHook;

  public TempFolder(String prefix) throws IOException {
    this(FileUtils.getTempDirectory().toPath(), prefix);
  }

  public TempFolder(Path parent, String prefix) throws IOException {
    path = Files.createTempDirectory(parent, prefix);
    shutdownHook = new ShutdownHook(this::close);
  }

  public Path path() {
    return path;
  }

  public void clear() {
    File[] files = ArrayUtils.nullToEmpty(path.toFile().listFiles(), File[].class);
    Stream.of(files).forEach(FileUtils::deleteQuietly);
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(path.toFile());
    shutdownHook.close();
  }
}
