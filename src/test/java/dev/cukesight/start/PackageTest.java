package dev.cukesight.start;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import dev.cukesight.support.Maven;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The two ways to a first green build, from a clone of the last commit, in folders with spaces. */
@EnabledIfSystemProperty(named = "builds", matches = "true")
@Tag("slow")
class PackageTest {
  @TempDir Path scratch;
  private Path clone;
  private Maven maven;

  @BeforeEach
  void cloneTheRepository() throws Exception {
    maven = new Maven(scratch);
    clone = scratch.resolve("a clone");
    maven
        .run(scratch, "git", "clone", "file://" + Path.of("").toAbsolutePath(), clone.toString())
        .exited(0);
  }

  @AfterEach
  void forgetTheLibraries() throws IOException {
    maven.close();
  }

  @Test
  void fromAClone() throws Exception {
    maven.run(scratch, clone.resolve("bin/cukesight").toString(), "init", "shop tests").exited(0);
    FileUtils.deleteDirectory(clone.toFile());

    passesAsItsCiWouldGetIt(scratch.resolve("shop tests"));
  }

  @Test
  void fromThePackage() throws Exception {
    maven.run(clone, "mvn", "-B", "package", "-Dmaven.test.skip").exited(0);
    assertThat(namesIn(built("-sources.jar")))
        .contains("dev/cukesight/Cukesight.java", "dev/cukesight/glue/Vocabulary.java");
    assertThat(namesIn(built("-javadoc.jar"))).contains("dev/cukesight/Cukesight.html");
    String name = built("-cli.zip").getFileName().toString().replace("-cli.zip", "");
    maven.run(scratch, "unzip", "-q", built("-cli.zip").toString(), "-d", "my tools").exited(0);
    FileUtils.deleteDirectory(clone.toFile());

    Path launchers = scratch.resolve("my tools/" + name + "/bin");
    assertThat(launchers.resolve("cukesight.cmd"))
        .content()
        .contains("\r\n")
        .doesNotContainPattern("[^\r]\n");
    Path linkedFolder = Files.createSymbolicLink(scratch.resolve("linked"), launchers);
    Path onPath = Files.createDirectory(scratch.resolve("path"));
    String cukesight =
        Files.createSymbolicLink(
                onPath.resolve("cukesight"), onPath.relativize(linkedFolder.resolve("cukesight")))
            .toString();

    assertThat(maven.run(scratch, cukesight, "--version").exited(0).output())
        .isEqualToIgnoringNewLines(name.replace("cukesight-", "Cukesight "));
    assertThat(maven.run(scratch, "JAVA_HOME=" + scratch, cukesight).exited(2).output())
        .contains("needs Java 17");
    maven.run(scratch, cukesight, "init", "shop tests").exited(0);
    passesAsItsCiWouldGetIt(scratch.resolve("shop tests"));
    assertThat(
            maven
                .run(scratch.resolve("shop tests"), cukesight, "run", "features")
                .exited(0)
                .output())
        .contains("3 scenarios: 3 passed");
  }

  /** Committed by someone whose Git ignores jars, and checked out with Windows' line ends. */
  private void passesAsItsCiWouldGetIt(Path project) throws Exception {
    Path ignored = Files.writeString(scratch.resolve("ignored"), "*.jar\noutput.txt\n");
    maven.run(project, "git", "init").exited(0);
    maven.run(project, "git", "-c", "core.excludesFile=" + ignored, "add", ".").exited(0);
    maven
        .run(
            project,
            "git",
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.com",
            "commit",
            "-m",
            "Start")
        .exited(0);
    maven
        .run(scratch, "git", "clone", "-c", "core.autocrlf=true", project.toString(), "in ci")
        .exited(0);

    Launched build =
        maven
            .run(
                scratch.resolve("in ci"),
                "mvn",
                "--strict-checksums",
                "test",
                "-Dcucumber.filter.tags=@smoke")
            .exited(0);
    assertThat(build.scenario("Adding a product is confirmed").passed()).isTrue();
    assertThat(build.reports().resolve("index.html")).isNotEmptyFile();
  }

  private Path built(String ending) throws IOException {
    try (Stream<Path> files = Files.list(clone.resolve("target"))) {
      return files.filter(file -> file.toString().endsWith(ending)).findAny().orElseThrow();
    }
  }

  private static List<String> namesIn(Path archive) throws IOException {
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }
}
