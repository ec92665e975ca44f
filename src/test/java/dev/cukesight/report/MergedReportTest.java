package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergedReportTest {
  private static final String FEATURE =
      """
      Feature: Tea
        Scenario: One
          Given the kettle
        Scenario: Two
          Given the wrong leaves
          Then the cup
        Scenario: Three
          Given the "pot"
      """;

  @TempDir Path folder;

  @Test
  void twoShardsFromTwoCheckoutsGiveTheResultsOfOneRun() throws IOException {
    new ScriptedCucumberRun()
        .feature("features/tea.feature", FEATURE)
        .finished()
        .into(folder.resolve("whole"));
    shard(1, "One", "Three");
    shard(2, "Two");

    MergedReport merge = merge("shards");

    assertThat(merge.allPassed()).isFalse();
    assertThat(merge.summary()).contains("3 scenarios: 2 passed, 1 failed, 0 undecided");
    assertThat(idsAndResultsIn("site")).hasSize(7).isEqualTo(idsAndResultsIn("whole"));
    assertThat(new Launched(1, "", folder.resolve("site")).scenarios())
        .extracting(Launched.Scenario::name, Launched.Scenario::passed)
        .containsExactlyInAnyOrder(tuple("One", true), tuple("Two", false), tuple("Three", true));
    assertThat(folder.resolve("site/junit.xml"))
        .content()
        .contains("tests=\"3\"", "failures=\"1\"");
    assertThat(folder.resolve("site/images").toFile().list()).hasSize(1);
    assertThat(merge("site").summary()).isEqualTo(merge.summary().replace(" on Web", ""));
  }

  @Test
  void aMissingShardIsNamedAndNothingLooksWhole() throws IOException {
    shard(1, "One", "Three");

    MergedReport merge = merge("shards");

    assertThat(merge.allPassed()).isFalse();
    assertThat(merge.summary()).contains("2 passed, 0 failed", "Shard 2 of 2 on Web is missing.");
    assertThat(merge.page())
        .content(UTF_8)
        .contains(">This run is incomplete<", ">Shard 2 of 2 is missing");
    assertThat(folder.resolve("site/junit.xml")).doesNotExist();
    assertThat(merge("site").allPassed()).isFalse();
    assertThat(
            MergedReport.ofDevices(
                    List.of(folder.resolve("shards/1")),
                    folder.resolve("one"),
                    new Rig().settings().report())
                .allPassed())
        .isTrue();
  }

  @Test
  void eachPlatformHasAColumnAndTheWorstCounts() throws IOException {
    new ScriptedCucumberRun()
        .ending(Outcome.PASSED)
        .feature("tea.feature", FEATURE)
        .finished()
        .into(folder.resolve("site/web"));
    new ScriptedCucumberRun()
        .as(new RunInfo("file:///shop/", "iOS", true, 1, 1, false))
        .feature("tea.feature", FEATURE)
        .finished()
        .into(folder.resolve("site/ios"));

    assertThat(merge("site", "site/web").summary())
        .contains("Two (tea.feature:5) on iOS (emulated)", "3 scenarios: 2 passed, 1 failed");
    assertThat(folder.resolve("site/summary.md"))
        .content(UTF_8)
        .contains(
            "| Feature | Web | iOS (emulated) | Not run |\n|---|---|---|---|\n| Tea | ✅ 3 passed | ❌ 1 failed, 2 passed |");
    merge("site");
    assertThat(RunHistory.read(folder.resolve("site")).runs()).hasSize(1);
  }

  @Test
  void aPasswordThatOneShardCameToKnowIsHiddenInTheTextOfAll() throws IOException {
    String outline =
        "Feature: F\n Scenario Outline: O\n  Given <key>\n  Examples:\n   | key |\n   | %s |\n";
    new ScriptedCucumberRun()
        .only(pickle -> false)
        .feature("f.feature", outline.formatted("hunter2"))
        .finished()
        .into(folder.resolve("shards/1"));
    new ScriptedCucumberRun()
        .feature("f.feature", outline.formatted(KnownSecrets.MASK))
        .finished()
        .into(folder.resolve("shards/2"));

    assertThat(merge("shards").page())
        .content(UTF_8)
        .contains(KnownSecrets.MASK)
        .doesNotContain("hunter2");
  }

  @Test
  void aPictureIsStoredOnceButForThoseOfAFailureInCucumberJson() throws IOException {
    played().feature("tea.feature", FEATURE).finished().into(folder.resolve("site"));

    String link = "images/" + folder.resolve("site/images").toFile().list()[0];
    String copy =
        Base64.getEncoder().encodeToString(Files.readAllBytes(folder.resolve("site/" + link)));
    assertThat(folder.resolve("site/messages.ndjson"))
        .content()
        .contains(link)
        .doesNotContain(copy);
    assertThat(
            Endpoint.JSON
                .readTree(folder.resolve("site/cucumber.json").toFile())
                .findValuesAsText("mime_type"))
        .containsExactly("text/uri-list", "image/png", "text/uri-list");
  }

  @Test
  void messagesThatHoldTheirPicturesAreMergedWithNothingBesideThem() throws IOException {
    played()
        .feature("tea.feature", FEATURE)
        .finished()
        .into(folder.resolve("heavy"), new Rig().with("report.embed", "true"));
    assertThat(folder.resolve("heavy/cucumber.json")).content().doesNotContain("text/uri-list");
    FileUtils.deleteDirectory(folder.resolve("heavy/images").toFile());

    merge("heavy");

    assertThat(new Launched(1, "", folder.resolve("site")).scenario("One").last().pictures())
        .containsExactly(Screenshot.blank(8).png());
  }

  @Test
  void linkedPicturesAreCopiedAndTheirAbsenceIsNamed() throws IOException {
    played()
        .feature("tea.feature", FEATURE)
        .finished()
        .into(folder.resolve("light"), new Rig().with("report.embed", "false"));
    assertThat(folder.resolve("light/cucumber.json")).content().doesNotContain("image/png");

    merge("light");
    assertThat(new Launched(1, "", folder.resolve("site")).scenario("One").last().pictures())
        .containsExactly(Screenshot.blank(8).png());

    FileUtils.deleteDirectory(folder.resolve("site").toFile());
    FileUtils.deleteDirectory(folder.resolve("light/images").toFile());
    assertThatThrownBy(() -> merge("light")).hasMessageContaining("Copy the whole reports folder");
  }

  @Test
  void readsMessagesAsSavedOnWindowsAndRefusesWhatIsNone() throws IOException {
    shard(1, "One");
    Path messages = folder.resolve("shards/1/messages.ndjson");
    String text = Files.readString(messages);

    Files.writeString(messages, "\ufeff" + text.replace("\n", "\r\n\r\n"));
    assertThat(merge("shards").summary()).contains("1 passed");
    Files.writeString(messages, text.substring(0, text.indexOf('\n') + 20));
    assertThatThrownBy(() -> merge("shards")).hasMessageContaining("Line 2 of " + messages);
    Files.writeString(messages, "");
    assertThatThrownBy(() -> merge("shards")).hasMessageContaining("does not hold one run");
    assertThatThrownBy(() -> merge("shards/1/images"))
        .hasMessageContaining("There is no messages.ndjson");
    assertThatThrownBy(() -> merge("nowhere")).hasMessageContaining("There is no folder");
    assertThat(folder.resolve("site/index.html")).content(UTF_8).contains("definition card passed");
  }

  private static ScriptedCucumberRun played() {
    return new ScriptedCucumberRun()
        .showing(
            step -> List.of(new Attachment.Image("Screenshot", Screenshot.blank(8), List.of())));
  }

  private void shard(int number, String... names) throws IOException {
    played()
        .as(new RunInfo("file:///checkout" + number + "/", "web", false, number, 2, false))
        .only(pickle -> List.of(names).contains(pickle.getName()))
        .feature("features/tea.feature", FEATURE)
        .finished()
        .into(folder.resolve("shards/" + number));
  }

  private MergedReport merge(String... inputs) {
    return MergedReport.of(
        Stream.of(inputs).map(folder::resolve).toList(),
        folder.resolve("site"),
        new Rig().settings().report());
  }

  private List<String> idsAndResultsIn(String site) throws IOException {
    return Pattern.compile("class=\"(definition card|step) [\\w-]+\" id=\"[^\"]+")
        .matcher(Files.readString(folder.resolve(site).resolve("index.html")))
        .results()
        .map(found -> found.group())
        .toList();
  }
}
