package dev.cukesight.start;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * What {@code bin/cukesight} starts on other systems, whose programs are played by shell scripts.
 */
@EnabledOnOs(OS.LINUX)
class CloneLauncherTest {
  private static final String CLASS_DATA = "src/dist/bin/class-data.sh";

  @TempDir Path clone;

  @BeforeEach
  void build() throws IOException {
    for (String folder : List.of("bin", "src/main", "step-definitions", "target")) {
      Files.createDirectories(clone.resolve(folder));
    }
    Files.copy(Path.of("bin/cukesight"), clone.resolve("bin/cukesight"));
    Files.createFile(clone.resolve("pom.xml"));
    Files.writeString(clone.resolve("target/classpath.txt"), "libraries");
  }

  @Test
  void aMacWithOnlyHomebrewsMavenUsesItsJdk() throws Exception {
    program("path/java", "echo 'Unable to locate a Java Runtime.' >&2; exit 1");
    program("path/mvn", "echo 'Java version: 25, vendor: Homebrew, runtime: " + clone + "/a keg'");
    program("a keg/bin/java", "echo \"Homebrew's Java got $*\"");

    assertThat(launch("darwin24").exited(0).output())
        .startsWith("Homebrew's Java got")
        .endsWith("dev.cukesight.cli.Main steps\n");

    program("path/mvn", "exit 1");
    assertThat(launch("darwin24").exited(2).output()).contains("needs JDK 17 or later");
  }

  @Test
  void gitBashGivesJavaAClassPathOfWindows() throws Exception {
    program("path/java", "printf '%s\\n' \"$@\"");
    program("path/cygpath", "printf %s 'C:\\a clone\\target\\classes'");

    assertThat(launch("msys").exited(0).output().lines())
        .containsSequence("-cp", "C:\\a clone\\target\\classes;libraries;glue");
  }

  @Test
  void theRunAfterAWholeRunArchivesItsClassesUntilTheNextBuild() throws Exception {
    Files.copy(
        Path.of(CLASS_DATA),
        Files.createDirectories(clone.resolve("src/dist/bin")).resolve("class-data.sh"));
    Path build = clone.resolve("target/classpath.txt");
    program("path/jar", "touch \"$2\"");
    program(
        "path/java",
        """
        echo "$1"
        case $1 in
          -XX:DumpLoadedClassList=*) cat loaded > "${1#*=}" ;;
          -Xshare:dump) touch "${3#*=}" ;;
        esac
        """);
    Files.writeString(clone.resolve("loaded"), "dev/cukesight/cli/Main\n");
    assertThat(launch("linux-gnu", "run").output()).startsWith("-XX:DumpLoadedClassList=");

    assertThat(Path.of("src/main/java/dev/cukesight/report/ResultFiles.java")).exists();
    Files.writeString(clone.resolve("loaded"), "dev/cukesight/report/ResultFiles\n");
    assertThat(launch("linux-gnu", "run").output()).startsWith("-XX:DumpLoadedClassList=");

    assertThat(launch("linux-gnu", "run").output()).contains("Preparing", "-XX:SharedArchiveFile=");
    assertThat(launch("linux-gnu", "check").output()).startsWith("-XX:SharedArchiveFile=");

    Files.setLastModifiedTime(build, FileTime.from(Instant.now().plusSeconds(3600)));
    assertThat(launch("linux-gnu", "run").output()).startsWith("-XX:DumpLoadedClassList=");
  }

  @Test
  void aCloneOnWindowsHasTheSameLineEnds() throws Exception {
    Path here = Path.of("").toAbsolutePath();
    String files = " pom.xml bin/demo features/cart.feature bin/cukesight.cmd";
    List<String> command = List.of(("git check-attr eol --" + files).split(" "));

    assertThat(Launched.process(here, clone, command).exited(0).output().lines())
        .containsExactly(
            "pom.xml: eol: lf",
            "bin/demo: eol: lf",
            "features/cart.feature: eol: lf",
            "bin/cukesight.cmd: eol: crlf");
  }

  private void program(String path, String script) throws IOException {
    Path file = clone.resolve(path);
    Files.createDirectories(file.getParent());
    assertThat(Files.writeString(file, "#!/bin/sh\n" + script).toFile().setExecutable(true))
        .isTrue();
  }

  private Launched launch(String system) throws Exception {
    return launch(system, "steps");
  }

  private Launched launch(String system, String command) throws Exception {
    String path = "PATH=" + clone.resolve("path") + ":" + System.getenv("PATH");
    return Launched.process(
        clone,
        clone,
        List.of(
            "env",
            "JAVA_HOME=",
            "JAVA_OPTS=",
            "CLASSPATH=glue",
            "OSTYPE=" + system,
            path,
            "bash",
            "bin/cukesight",
            command));
  }
}
