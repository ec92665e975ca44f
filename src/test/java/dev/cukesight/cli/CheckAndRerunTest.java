package dev.cukesight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.phrase.StepCatalogue;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class CheckAndRerunTest {
  @Test
  void checkExplainsEachLineWithNoBrowser(@TempDir Path folder) throws Exception {
    Files.writeString(
        folder.resolve("ours.steps"), "Feature: s\nScenario: I leave\nWhen I click \"Sign out\"");
    Files.writeString(
        folder.resolve("a.feature"),
        "\uFEFFFeature: f\r\n\tscenario: s\r\n\t\twhen I tap “Save”\r\nAnd I leave\r\nAnd I log in\r\nThen the logo looks sharp\r\nWhen I juggle");
    assertThat(Launched.cli(folder, "check", ".").exited(1).output())
        .containsSubsequence(
            "a.feature:3",
            "[no model] Action: click \"Save\"",
            "Your own step",
            "click \"Sign out\"",
            "[needs a model] Goal",
            "[needs a model] Claim",
            "a.feature:7",
            "[cannot run]",
            "nearest steps",
            "5 steps");
    assertThat(Launched.cli(folder, "steps").exited(0).output())
        .isEqualTo(StepCatalogue.markdown());
  }

  @Test
  void rerunsOnlyWhatFailedAndKnowsATeamsStepsInStrictMode(@TempDir Path folder) throws Exception {
    AtomicInteger visits = new AtomicInteger();
    String page =
        Rig.SITE.serve(
            "/flaky/",
            request ->
                new Site.Reply(200, "text/html", visits.incrementAndGet() > 2 ? "Up Again" : "Up"));
    Files.writeString(
        folder.resolve("ours.steps"),
        "Feature: s\nScenario: the shop says <word>\nThen I see <word>");
    String[] options = {
      "-Dcukesight.base-url=" + page, "-Dcukesight.timeout=500ms", "-Dcukesight.steps=strict"
    };
    Launched.feature(
            folder,
            "Feature: f\nScenario Outline: o\nThen the shop says <word>\nExamples:\n|word|\n|Up|\n|Again|",
            options)
        .exited(1);
    Launched again =
        Launched.cli(
                folder,
                Stream.concat(Stream.of("run", "--failed"), Stream.of(options))
                    .toArray(String[]::new))
            .exited(0);
    assertThat(again.scenarios())
        .singleElement()
        .satisfies(scenario -> assertThat(scenario.last().text()).isEqualTo("the shop says Again"));
    assertThat(folder.resolve("reports/rerun.txt")).isEmptyFile();
  }
}
