package dev.cukesight.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Packages from npm, kept outside the repository. */
public final class NpmPackages {
  private static final Path CACHE =
      Path.of(System.getProperty("user.home"), ".cache", "cukesight-benchmark");

  private NpmPackages() {}

  /** "npm pack" fetches the package alone, and runs none of its scripts. */
  public static Path unpacked(String spec) throws IOException, InterruptedException {
    Path folder = CACHE.resolve(spec.replace('/', '+'));
    if (!Files.exists(folder)) {
      Path work = Files.createTempDirectory(Files.createDirectories(CACHE), "partial");
      try {
        run(
            work,
            "tar",
            "xzf",
            run(work, "npm", "pack", "--ignore-scripts", "--loglevel=error", spec));
        Files.move(work.resolve("package"), folder);
      } finally {
        FileUtils.deleteDirectory(work.toFile());
      }
    }
    return folder;
  }

  /**
   * A folder whose node_modules has the packages and what they need. None of their scripts is run.
   */
  public static Path installed(String... specs) throws IOException, InterruptedException {
    Path folder = CACHE.resolve(String.join(",", specs).replace('/', '+'));
    if (!Files.exists(folder)) {
      Path work = Files.createTempDirectory(Files.createDirectories(CACHE), "partial");
      try {
        run(work, prepareInstall(work, specs).toArray(String[]::new));
        Files.move(work, folder);
      } finally {
        FileUtils.deleteDirectory(work.toFile());
      }
    }
    return folder;
  }

  /** Makes the folder a package, and returns the command to run in it. */
  static List<String> prepareInstall(Path folder, String... specs) throws IOException {
    Files.writeString(folder.resolve("package.json"), "{\"private\": true}");
    return Stream.concat(
            Stream.of(
                "npm",
                "install",
                "--save-exact",
                "--ignore-scripts",
                "--no-audit",
                "--no-fund",
                "--no-update-notifier",
                "--loglevel=error"),
            Stream.of(specs))
        .toList();
  }

  private static String run(Path folder, String... command)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    assertThat(process.waitFor()).as("the exit status of %s", List.of(command)).isZero();
    return output;
  }
}
