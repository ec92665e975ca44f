package dev.cukesight.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Processes;
import dev.cukesight.support.Rig;
import dev.cukesight.support.phone.FakeAppiumServer;
import dev.cukesight.support.phone.ScriptedPhone;
import dev.cukesight.support.phone.ScriptedShopApp;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Ctrl-C is SIGINT to the process group. With -Dfaults=true, the other ways to stop a run are tried
 * too.
 */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class StoppedRunTest {
  private static final String FEATURE =
      """
      Feature: Stopped
        Scenario: finished
          Then I see "Hello"
        Scenario: under way
          Then I see "Hello"
          When I am on Android
          And I wait 60 seconds
        Scenario: never begun
          Then I see "Hello"
      """;

  static Stream<String> ways() {
    return Stream.of(
            "kill -INT -$RUN",
            "kill -INT $RUN",
            "kill -TERM -$RUN",
            // A driver that is too slow to clear up is killed.
            "kill -STOP $DRIVER; kill -TERM $RUN")
        .limit(Boolean.getBoolean("faults") ? 4 : 1);
  }

  @ParameterizedTest
  @MethodSource("ways")
  void leavesNoProcessSessionOrProfileAndPassesOnlyWhatFinished(String way, @TempDir Path folder)
      throws Exception {
    Files.writeString(folder.resolve("test.feature"), FEATURE);
    Path output = folder.resolve("output.txt");
    Path temp = Files.createTempDirectory("stopped");
    try (FakeAppiumServer phone =
        new FakeAppiumServer(new ScriptedPhone(DevicePlatform.ANDROID, new ScriptedShopApp()))) {
      // The run gets a process group of its own, as in a terminal.
      List<String> command =
          new ArrayList<>(
              List.of(
                  "env",
                  "--default-signal=INT",
                  "TMPDIR=" + temp,
                  "JDK_JAVA_OPTIONS=-Djava.io.tmpdir=" + temp,
                  "setsid"));
      command.addAll(
          Launched.commandLine(
              "run",
              "test.feature",
              "-Dcukesight.base-url=" + Rig.SITE.page("<p>Hello</p>"),
              "-Dcukesight.device.android.appium-url=" + phone.url(),
              "-Dcukesight.device.android.app=" + FakeAppiumServer.APP));
      Process run = Launched.builder(folder, command).redirectOutput(output.toFile()).start();
      try {
        Processes.await("the phone's session", phone::isInUse);
        List<ProcessHandle> started = run.descendants().toList();

        ProcessBuilder stop = new ProcessBuilder("bash", "-ec", way);
        stop.environment().put("RUN", String.valueOf(run.pid()));
        ProcessHandle driver =
            run.children()
                .filter(child -> child.info().command().orElse("").endsWith("node"))
                .findFirst()
                .orElseThrow();
        stop.environment().put("DRIVER", String.valueOf(driver.pid()));
        assertThat(stop.start().waitFor()).isZero();

        assertThat(run.waitFor(60, TimeUnit.SECONDS)).isTrue();
        assertThat(run.exitValue()).isEqualTo(way.contains("INT") ? 130 : 143);
        Processes.assertAllEnd(started);
      } finally {
        run.destroyForcibly();
      }
      assertThat(phone.isInUse()).isFalse();
      assertThat(temp).isDirectoryNotContaining("glob:**/{playwright,cukesight}*");
      assertThat(output).content(UTF_8).doesNotContain("\tat ", "Lost");
      assertThat(output).content(UTF_8).contains("1 passed, 0 failed");
      assertThat(folder.resolve("reports/messages.ndjson"))
          .content(UTF_8)
          .containsOnlyOnce("testCaseFinished");
    } finally {
      FileUtils.deleteDirectory(temp.toFile());
    }
  }
}
