package dev.cukesight.device.playwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class DriverCacheTest {
  @TempDir Path cache;
  private int unpackings;

  @Test
  void eachVersionIsUnpackedOnce() throws IOException {
    Path first = driver("1").orElseThrow();

    assertThat(driver("1")).contains(first);
    assertThat(unpackings).isOne();
    assertThat(driver("2").orElseThrow()).isNotEqualTo(first);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cli.js", "../size"})
  void aDriverThatIsNotWholeIsUnpackedAgain(String lost) throws IOException {
    Files.delete(driver("1").orElseThrow().resolve(lost));

    assertThat(driver("1").orElseThrow().resolve("cli.js")).exists();
    assertThat(unpackings).isEqualTo(2);
  }

  @Test
  void aFullDiskLeavesNoHalfOfADriver() throws IOException {
    Optional<Path> driver =
        new DriverCache(cache, Files.getOwner(cache))
            .driver(
                "1",
                folder -> {
                  unpack(folder);
                  throw new IOException("No space left on device");
                });

    assertThat(driver).isEmpty();
    assertThat(cache.resolve("playwright/1/driver")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "playwright"})
  void nothingIsRunFromAFolderThatOthersCanWriteTo(String open) throws IOException {
    assertThat(driver("1")).isPresent();
    Files.setPosixFilePermissions(
        cache.resolve(open), PosixFilePermissions.fromString("rwxrwxrwx"));

    assertThat(driver("1")).isEmpty();
  }

  @Test
  void nothingIsRunFromAnotherUsersCache() throws IOException {
    assertThat(driver("1")).isPresent();

    assertThat(new DriverCache(cache, () -> "another").driver("1", this::unpack)).isEmpty();
  }

  @Test
  void aDriverThatMayNotRunIsPassedOver() throws IOException {
    Path node = driver("1").orElseThrow().resolve("node");
    Files.setPosixFilePermissions(node, PosixFilePermissions.fromString("rw-------"));

    assertThat(driver("1")).isEmpty();
  }

  private Optional<Path> driver(String version) throws IOException {
    return new DriverCache(cache, Files.getOwner(cache)).driver(version, this::unpack);
  }

  private void unpack(Path folder) throws IOException {
    unpackings++;
    Files.writeString(Files.createDirectory(folder).resolve("cli.js"), "script");
    Files.setPosixFilePermissions(
        Files.writeString(folder.resolve("node"), "program"),
        PosixFilePermissions.fromString("rwx------"));
  }
}
