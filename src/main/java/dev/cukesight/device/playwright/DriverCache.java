package dev.cukesight.device.playwright;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.impl.driver.Driver;
import dev.cukesight.store.AtomicFile;
import dev.cukesight.store.ClasspathResources;
import dev.cukesight.store.Digests;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;

/**
 * Keeps Playwright's driver, 140 MB of Node.js and scripts, from one run to the next. Playwright
 * alone would unpack it for each run.
 *
 * @param cache the user's cache folder
 * @param user whose programs alone may be run from there
 */
record DriverCache(Path cache, UserPrincipal user) {
  private static final String FOLDER_PROPERTY = "playwright.cli.dir";
  private static final String DESCRIPTION = "/driver/package/package.json";
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rwx------");

  interface Unpacker {
    void unpackInto(Path folder) throws Exception;
  }

  /** False if the user has told Playwright where its driver or its Node.js is to be. */
  static boolean applies() {
    return Stream.of(
                FOLDER_PROPERTY,
                "playwright.driver.tmpdir",
                "playwright.driver.impl",
                "playwright.nodejs.path")
            .allMatch(name -> System.getProperty(name) == null)
        && Stream.of("PLAYWRIGHT_DRIVER_DIR", "PLAYWRIGHT_NODEJS_PATH")
            .allMatch(name -> System.getenv(name) == null)
        && Driver.class.getResource(DESCRIPTION) != null;
  }

  /** Differs for each version of Playwright, and for each system that may share a home folder. */
  static String version() {
    String description = ClasspathResources.text(Driver.class, DESCRIPTION);
    return Digests.of(List.of(description, SystemUtils.OS_NAME, SystemUtils.OS_ARCH))
        .substring(0, 12);
  }

  /** Has Playwright take its driver from a folder, unless it has chosen one before. */
  static void install(Path driver, Runnable installation) {
    System.setProperty(FOLDER_PROPERTY, driver.toString());
    try {
      installation.run();
    } finally {
      System.clearProperty(FOLDER_PROPERTY);
    }
  }

  /**
   * The folder of a whole driver. Empty if the cache is open to others, is full, cannot be written
   * to or may hold no program.
   */
  Optional<Path> driver(String version, Unpacker unpacker) {
    try {
      Path drivers = cache.resolve("playwright");
      if (!cache.isAbsolute() || !makePrivate(drivers)) {
        return Optional.empty();
      }
      Path driver = drivers.resolve(version).resolve("driver");
      if (!isWhole(driver)) {
        unpack(driver, unpacker);
      }
      Path node = driver.resolve(SystemUtils.IS_OS_WINDOWS ? "node.exe" : "node");
      return Optional.of(driver).filter(whole -> Files.isExecutable(node));
    } catch (Exception | LinkageError unusable) {
      return Optional.empty();
    }
  }

  private boolean makePrivate(Path drivers) throws IOException {
    if (!drivers.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      // On Windows, a user's cache lies in a profile that is closed to others.
      Files.createDirectories(drivers);
      return true;
    }
    Files.createDirectories(drivers, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
    PosixFileAttributes outer = Files.readAttributes(cache, PosixFileAttributes.class);
    PosixFileAttributes inner = Files.readAttributes(drivers, PosixFileAttributes.class);
    return outer.owner().equals(user)
        && !outer.permissions().contains(PosixFilePermission.OTHERS_WRITE)
        && inner.owner().equals(user)
        && inner.permissions().equals(OWNER_ONLY);
  }

  /** A run that comes meanwhile waits for the lock, and then finds the work done. */
  private static void unpack(Path driver, Unpacker unpacker) throws Exception {
    Files.createDirectories(requireNonNull(driver.getParent()));
    try (FileChannel lock =
        FileChannel.open(
            driver.resolveSibling("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      lock.lock();
      if (isWhole(driver)) {
        return;
      }
      Files.deleteIfExists(sizeFileOf(driver));
      FileUtils.deleteDirectory(driver.toFile());
      try {
        unpacker.unpackInto(driver);
        AtomicFile.write(sizeFileOf(driver), sizeOf(driver).getBytes(UTF_8));
      } catch (Exception e) {
        FileUtils.deleteQuietly(driver.toFile());
        throw e;
      }
    }
  }

  /** The size is written last. It also shows up a file that a cleaner of caches has removed. */
  private static boolean isWhole(Path driver) {
    try {
      return Files.readString(sizeFileOf(driver)).equals(sizeOf(driver));
    } catch (IOException | UncheckedIOException missing) {
      return false;
    }
  }

  private static Path sizeFileOf(Path driver) {
    return driver.resolveSibling("size");
  }

  private static String sizeOf(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return Long.toString(
          files.map(Path::toFile).filter(File::isFile).mapToLong(File::length).sum());
    }
  }
}
