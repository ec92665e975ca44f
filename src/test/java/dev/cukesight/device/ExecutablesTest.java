package dev.cukesight.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExecutablesTest {
  @Test
  void aQuotedEntryIsSearchedAndAMalformedOneIsPassedOver(@TempDir Path folder) throws IOException {
    Path program = Files.createFile(folder.resolve("browser"));
    assertThat(program.toFile().setExecutable(true)).isTrue();
    String path = "no\0path" + File.pathSeparator + '"' + folder + '"';

    assertThat(Executables.find("browser", path)).contains(program);
    assertThat(Executables.find("no\0name", path)).isEmpty();
  }
}
