package dev.cukesight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.AppiumServer;
import dev.cukesight.support.Background;
import dev.cukesight.support.Launched;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Features for apps that we did not write, each tagged with its true outcome. No model is named.
 */
@EnabledIfSystemProperty(
    named = "acceptance",
    matches = "true",
    disabledReason = "it is a benchmark: add -Dacceptance=true")
class AcceptanceTest {
  @Test
  void everyScenarioThatNeedsNoEyeEndsAsTagged(@TempDir Path folder) throws Exception {
    try (Background apps = Background.start("acceptance/serve", 0)) {
      Path features = Path.of("../shared/acceptance/features").toAbsolutePath().normalize();
      List<String> mustFail = new ArrayList<>();
      try (Stream<Path> files = Files.list(features)) {
        for (Path file : files.toList()) {
          Pattern.compile("MUST FAIL.*\\n(?:\\s*#.*\\n)*\\s*\\w+ (.*)")
              .matcher(Files.readString(file))
              .results()
              .forEach(mark -> mustFail.add(mark.group(1)));
        }
      }
      String app = "-Dcukesight.base-url=" + apps.url();

      Launched.cli(
              folder, "run", features.toString(), "--tags", "@should-pass and not @visual", app)
          .exited(0);
      Launched failing =
          Launched.cli(
                  folder,
                  "run",
                  features.toString(),
                  "--tags",
                  "@should-fail and not @visual",
                  app,
                  "-Dcukesight.timeout=3s")
              .exited(1);

      assertThat(failing.scenarios())
          .isNotEmpty()
          .allSatisfy(
              scenario ->
                  assertThat(scenario.steps())
                      .filteredOn(step -> step.status().equals("failed"))
                      .singleElement()
                      .satisfies(
                          step -> {
                            assertThat(step.text()).isIn(mustFail);
                            assertThat(step.error()).doesNotContain("Undecided:");
                          }));
    }
  }

  @Test
  void thePhoneFeatureEndsTheSameThroughAppium(@TempDir Path direct, @TempDir Path relayed)
      throws Exception {
    String appium = "-Dcukesight.device.web.appium-url=" + AppiumServer.get().url();
    try (Background apps = Background.start("acceptance/serve", 0)) {
      String feature =
          Path.of("../shared/acceptance/features/phone.feature").toAbsolutePath().toString();
      String app = "-Dcukesight.base-url=" + apps.url();

      List<String> expected = endings(Launched.cli(direct, "run", feature, app));
      long sessions = sessionsOn(AppiumServer.get());
      Launched through = Launched.cli(relayed, "run", feature, app, appium);

      assertThat(expected)
          .anyMatch(step -> step.startsWith("passed"))
          .anyMatch(step -> step.startsWith("failed"));
      assertThat(endings(through)).as(through.output()).isEqualTo(expected);
      assertThat(sessionsOn(AppiumServer.get()) - sessions).isEqualTo(through.scenarios().size());
    }
  }

  private static List<String> endings(Launched run) throws IOException {
    return run.scenarios().stream()
        .flatMap(scenario -> scenario.steps().stream())
        .map(
            step ->
                (step.error().contains("Undecided:") ? "undecided" : step.status())
                    + ": "
                    + step.text())
        .toList();
  }

  private static long sessionsOn(AppiumServer server) throws IOException {
    return Files.readString(server.log())
        .lines()
        .filter(line -> line.contains("<-- POST /session 200"))
        .count();
  }
}
