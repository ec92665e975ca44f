package dev.cukesight.device.appium;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;

/** Where a browser on this machine saves its downloads. */
record DownloadFolder(Path path) {
  private static final Duration FOR_A_FILE_TO_BEGIN = Duration.ofSeconds(1);

  /** A download has an empty file of its name from the start, and grows in a file beside it. */
  List<String> arrived() {
    if (files().anyMatch(file -> file.getName().matches(".*\\.(part|wkdownload)"))) {
      return List.of();
    }
    long begun = Instant.now().minus(FOR_A_FILE_TO_BEGIN).toEpochMilli();
    return files()
        .filter(file -> file.length() > 0 || (file.exists() && file.lastModified() < begun))
        .map(File::getName)
        .toList();
  }

  /** A second file of the same name would otherwise get a number. */
  void clear() {
    arrived().forEach(name -> FileUtils.deleteQuietly(path.resolve(name).toFile()));
  }

  private Stream<File> files() {
    return Stream.of(ArrayUtils.nullToEmpty(path.toFile().listFiles(), File[].class));
  }
}
