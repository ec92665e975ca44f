package dev.cukesight.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.evidence.StepUndecided;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A Tesseract that is absent or broken, played by shell scripts. */
@DisabledOnOs(OS.WINDOWS)
class TesseractTest {
  private static final Duration AMPLE = Duration.ofSeconds(30);

  /** More than a pipe holds. */
  private static final List<BufferedImage> LINE =
      List.of(new BufferedImage(4000, 48, BufferedImage.TYPE_BYTE_GRAY));

  @Test
  void whatIsMissingIsNamedWithItsFix(@TempDir Path folder) throws IOException {
    assertThat(
            new Tesseract(List.of(folder.resolve("none").toString()), AMPLE)
                .missing()
                .orElseThrow())
        .contains("is not installed", "bin/setup");
    assertThat(scripted(folder, "echo eng", AMPLE).missing().orElseThrow())
        .contains("lacks Simplified Chinese", "tesseract-ocr-chi-sim");
  }

  @Test
  void oneThatIsNotOnThePathIsFoundWhereItsInstallerPutsIt(@TempDir Path folder)
      throws IOException {
    scripted(folder, "echo chi_sim", AMPLE);
    Files.move(
        folder.resolve("tesseract"),
        Files.createDirectory(folder.resolve("Tesseract-OCR")).resolve("tesseract.exe"));
    List<String> commands =
        new ArrayList<>(Tesseract.usualCommands(Map.of("ProgramFiles", folder.toString())::get));
    commands.set(commands.indexOf("tesseract"), folder.resolve("none").toString());

    assertThat(new Tesseract(commands, AMPLE).languages()).containsExactly("chi_sim");
  }

  @Test
  void aCrashIsNoEmptyScreen(@TempDir Path folder) throws IOException {
    Tesseract crashing = scripted(folder, "cat >/dev/null; exit 3", AMPLE);
    assertThatThrownBy(() -> crashing.read(LINE, "eng"))
        .isInstanceOf(StepUndecided.class)
        .hasMessageContaining("status 3");
  }

  @Test
  void oneThatHangsIsGivenUp(@TempDir Path folder) throws IOException {
    Tesseract hanging = scripted(folder, "exec sleep 600", Duration.ofMillis(200));
    assertThatThrownBy(() -> hanging.read(LINE, "eng"))
        .isInstanceOf(StepUndecided.class)
        .hasMessageContaining("did not finish");
  }

  private static Tesseract scripted(Path folder, String script, Duration limit) throws IOException {
    Path command = Files.writeString(folder.resolve("tesseract"), "#!/bin/sh\n" + script + "\n");
    Files.setPosixFilePermissions(command, PosixFilePermissions.fromString("rwx------"));
    return new Tesseract(List.of(command.toString()), limit);
  }
}
