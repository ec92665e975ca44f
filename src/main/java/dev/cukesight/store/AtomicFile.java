package dev.cukesight.store;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.apiguardian.api.API;

/** Replaces a file in one move, so that a killed run leaves the old content or the new. */
@API(status = INTERNAL)
public final class AtomicFile {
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
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
