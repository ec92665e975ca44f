package dev.cukesight.store;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.lang3.SystemUtils;
import org.apiguardian.api.API;

/** Replaces a file in one move, so that a killed run leaves the old content or the new. */
@API(status = INTERNAL)
public final class AtomicFile {
  private static final int ATTEMPTS_ON_WINDOWS = 20;
  private static final Duration PAUSE = Duration.ofMillis(10);

  private AtomicFile() {}

  /** Writes content that is too large to hold in memory. May close the stream. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  public static void write(Path file, byte[] content) throws IOException {
    stream(file, out -> out.write(content));
  }

  public static void stream(Path file, Content content) throws IOException {
    Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
    Path partial = file.resolveSibling("." + UUID.randomUUID() + ".partial");
    try {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial))) {
        content.writeTo(out);
      }
      untilReleased(
          SystemUtils.IS_OS_WINDOWS ? ATTEMPTS_ON_WINDOWS : 1,
          () -> Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE));
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** Windows refuses to move a file while a virus scanner or a reader has it open. */
  static void untilReleased(int attempts, IORunnable move) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        move.run();
        return;
      } catch (FileSystemException e) {
        if (attempt == attempts || e instanceof NoSuchFileException) {
          throw e;
        }
        LockSupport.parkNanos(PAUSE.multipliedBy(attempt).toNanos());
      }
    }
  }
}
