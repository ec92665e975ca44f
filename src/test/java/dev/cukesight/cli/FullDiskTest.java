package dev.cukesight.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.report.LastRunVerdicts;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Processes;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * One folder at a time is a small file system of its own, which fills up in mid-run. It needs
 * Linux's unshare.
 */
@EnabledIfSystemProperty(named = "faults", matches = "true")
@Tag("slow")
class FullDiskTest {
  private static final String ON_A_SMALL_DISK =
      """
      disk=$1; shift
      mkdir -p $disk; mv $disk before; mkdir $disk
      mount -t tmpfs -o size=64m tmpfs $disk || exit 99
      cp -a before/. $disk
      until [ -e over ]; do
        [ -e fill ] && { cat /dev/zero >> $disk/filler; touch full; }
        sleep 0.05
      done 2> /dev/null &
      "$@"; code=$?
      touch over; wait; rm -f $disk/filler; cp -a $disk after; exit $code
      """;

  private static final String FEATURE =
      """
      Feature: A full disk
        Scenario: before
          Then I see "Hello"
        Scenario: filling
          When I open "%s"
        @eye
        Scenario: true
          Then the greeting is kind
        @eye
        Scenario: false
          Then the greeting is rude
        Scenario: replays
          When I replay recorded script "saving" on iOS
        Scenario: records
          When I start recording "saving"
          And I click "Save"
          And I stop recording
        Scenario: after
          Then I see "Hello"
          And the screen is light
      """;

  private static final String SAVE =
      "<p>Hello</p><button onclick='this.outerHTML = `<p>Saved</p>`'>Save</button>";
  private static final String ADVERT =
      "<dialog id=d><p>Spring sale</p><button onclick='d.close()'>Close</button></dialog><script>d.showModal()</script>";

  @TempDir Path folder;

  @Test
  void aCacheThatCannotGrowChangesNoVerdict() throws Exception {
    Launched run = withFull("cache").exited(1);

    assertThat(notPassed(run)).containsExactly("false");
    assertThat(run.scenario("true").last().notes()).contains("No space left");
    assertThat(filesIn("after")).isEqualTo(filesIn("before"));
  }

  @Test
  void aRecordingThatCannotBeSavedIsUndecidedAndTheOldOneIsKept() throws Exception {
    Launched run = withFull("recordings").exited(1);

    assertThat(notPassed(run)).containsExactly("false", "records");
    assertThat(run.output()).contains("Could not save the recording", "No space left");
    assertThat(run.reports().resolve("messages.ndjson"))
        .content(UTF_8)
        .contains("The route was not saved");
    assertThat(filesIn("after")).isNotEmpty().isEqualTo(filesIn("before"));
  }

  @Test
  void reportsThatCannotBeWrittenEndTheRunWithAnError() throws Exception {
    Launched run = withFull("reports").exited(2);

    assertThat(run.output()).contains("No space left", "reports");
    assertThat(new LastRunVerdicts(folder.resolve("after")).entries())
        .allMatch(entry -> Files.exists(folder.resolve("after/verdicts/" + entry.image())));
  }

  @Test
  void aFullTemporaryFolderCostsOnlyTheTrace() throws Exception {
    Launched run = withFull("temp").exited(1);

    assertThat(notPassed(run)).containsExactly("false");
    assertThat(run.reports().resolve("messages.ndjson"))
        .content(UTF_8)
        .contains("There is no Playwright trace");
  }

  private Launched withFull(String disk) throws Exception {
    String fill =
        Rig.SITE.serve(
            "/fill/" + disk,
            request -> {
              FileUtils.touch(folder.resolve("fill").toFile());
              Processes.await("a full disk", () -> Files.exists(folder.resolve("full")));
              return new Site.Reply(200, "text/html", "Full");
            });
    String page = Rig.SITE.page(SAVE);
    new Rig()
        .with("base-url", page)
        .with("recordings", folder.resolve("recordings").toString())
        .run("I start recording \"saving\"", "I click \"Save\"", "I see \"Saved\"")
        .passed();
    Files.writeString(folder.resolve("test.feature"), FEATURE.formatted(fill));
    Path temp = Files.createDirectories(folder.resolve("temp"));
    try (Endpoint endpoint = Endpoint.passing(claim -> claim.contains("kind"))) {
      List<String> command =
          new ArrayList<>(
              List.of(
                  "unshare",
                  "--map-root-user",
                  "--mount",
                  "bash",
                  "-c",
                  ON_A_SMALL_DISK,
                  "bash",
                  disk,
                  "env",
                  "TMPDIR=" + temp,
                  "JDK_JAVA_OPTIONS=-Djava.io.tmpdir=" + temp));
      command.addAll(
          Launched.commandLine(
              "run",
              "test.feature",
              "-Dcukesight.base-url=" + page,
              "-Dcukesight.cache.dir=cache",
              "-Dcukesight.device.ios.emulate=true",
              "-Dcukesight.device.ios.base-url=" + Rig.SITE.page(SAVE + ADVERT),
              "-Dcukesight.replay.embeddings=none",
              "-Dcukesight.model.tag.eye=scripted",
              "-Dcukesight.model.url=" + endpoint.url()));
      Launched run = Launched.process(folder, folder, command);
      assertThat(run.output()).doesNotContain("\tat ");
      return run;
    }
  }

  private static List<String> notPassed(Launched run) throws IOException {
    return run.scenarios().stream()
        .filter(scenario -> !scenario.passed())
        .map(Launched.Scenario::name)
        .toList();
  }

  /** Each with its checksum. */
  private Map<Path, Long> filesIn(String name) throws IOException {
    Map<Path, Long> files = new HashMap<>();
    for (File file : FileUtils.listFiles(folder.resolve(name).toFile(), null, true)) {
      files.put(folder.resolve(name).relativize(file.toPath()), FileUtils.checksumCRC32(file));
    }
    return files;
  }
}
