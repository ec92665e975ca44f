package dev.cukesight.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Results and links go by what a scenario is and by its platform, and not by positions. */
class MergedVersionsTest {
  private static final String OUTLINE =
      "Feature: F\n Scenario Outline: O\n  Given the <a> one\n  Examples:\n   | a |\n";

  @TempDir Path folder;

  @Test
  void aRowThatWasChangedKeepsItsOwnResultInEitherOrder() throws IOException {
    ScriptedCucumberRun old = run(OUTLINE + "| first |\n| right |");
    ScriptedCucumberRun changed = run(OUTLINE + "| first |\n| wrong |");

    for (LivingDocumentation merged : List.of(merge(old, changed), merge(changed, old))) {
      assertThat(merged.scenarios())
          .map(each -> each.values() + " " + each.status() + " " + each.attempts().size())
          .containsExactly("[first] PASSED 2", "[wrong] FAILED 1", "[right] PASSED 1");
      assertThat(merged.features().get(0).sections())
          .map(section -> section.otherVersion().isPresent())
          .containsExactly(false, true);
    }
  }

  @Test
  void scenariosThatMovedAreEachListedOnce() throws IOException {
    String one = " Scenario: S\n  Given the wrong one\n";
    String two = " Scenario: S\n  Given two\n";
    ScriptedCucumberRun first = run("Feature: F\n" + one + two);
    ScriptedCucumberRun second = run("Feature: F\n A description.\n" + two + one);

    LivingDocumentation merged = merge(first, second);

    assertThat(merged.features()).hasSize(1);
    assertThat(merged.scenarios())
        .map(each -> each.attempts().stream().map(ScenarioAttempt::status).toList())
        .containsExactly(
            List.of(ReportStatus.PASSED, ReportStatus.PASSED),
            List.of(ReportStatus.FAILED, ReportStatus.FAILED));
    assertThat(idsOf("the wrong one", merge(first)))
        .isEqualTo(idsOf("the wrong one", merge(second)));
  }

  @Test
  void aScenarioOfAnotherVersionIsListedOnlyIfItRan() throws IOException {
    ScriptedCucumberRun old =
        new ScriptedCucumberRun()
            .only(pickle -> pickle.getName().equals("Gone"))
            .feature(
                "f.feature",
                "Feature: F\n Scenario: Gone\n  Given the wrong one\n Scenario: Idle\n  Given it")
            .finished();

    LivingDocumentation merged = merge(old, run("Feature: F\n Scenario: New\n  Given it"));

    assertThat(merged.scenarios()).map(ReportedScenario::name).containsExactly("New", "Gone");
    assertThat(merged.status()).isEqualTo(ReportStatus.FAILED);
  }

  @Test
  void aStepsLinkOutlastsOtherPlatformsAndNewSteps() throws IOException {
    String feature = "Feature: F\n Scenario: S\n  Given one\n  Then the cup";
    ScriptedCucumberRun ios =
        new ScriptedCucumberRun()
            .as(new RunInfo("file:///shop/", "iOS", true, 1, 1, false))
            .feature("f.feature", feature)
            .finished();
    List<String> onTheWeb = idsOf("the cup", merge(run(feature)));

    assertThat(idsOf("the cup", merge(ios))).doesNotContainAnyElementsOf(onTheWeb);
    assertThat(idsOf("the cup", merge(ios, run(feature)))).startsWith(onTheWeb.get(0)).hasSize(2);
    assertThat(idsOf("the cup", merge(run(feature.replace("one", "one\n  And more")))))
        .isEqualTo(onTheWeb);
  }

  @Test
  void aMergeKeepsWhatItsPartsKnowToBeFlaky() throws IOException {
    for (Outcome outcome : List.of(Outcome.PASSED, Outcome.FAILED, Outcome.PASSED)) {
      new ScriptedCucumberRun()
          .ending(outcome)
          .feature("f.feature", "Feature: F\n Scenario: Tea\n  Given one")
          .finished()
          .into(folder.resolve("part"));
    }

    assertThat(
            MergedReport.of(
                    List.of(folder.resolve("part")),
                    folder.resolve("site"),
                    new Rig().settings().report())
                .summary())
        .contains("Flaky in recent runs: Tea");
  }

  @Test
  void aScenarioOnTwoPhonesIsFlakyOnlyOnThePhoneThatFailed() throws IOException {
    onTwoPhones(Outcome.PASSED);
    ReportOverview failed = onTwoPhones(Outcome.FAILED);

    assertThat(failed.capabilities().get(0).byDevice())
        .map(each -> each.device().name() + " " + each.counts().status())
        .containsExactly("Android FAILED", "iOS NOT_RUN");
    assertThat(onTwoPhones(Outcome.PASSED).flaky().get(0).flakyOn())
        .map(ReportedDevice::name)
        .containsExactly("Android");
  }

  @Test
  void oneFailureOnTwoBrowsersIsOneCause() {
    String feature = "Feature: F\n Scenario: S\n  Given the wrong total on %s within 5 s";
    ScriptedCucumberRun firefox =
        new ScriptedCucumberRun()
            .as(new RunInfo("file:///shop/", "Firefox", false, 1, 1, false))
            .feature("f.feature", feature.formatted("Firefox"))
            .finished();
    LivingDocumentation merged = merge(run(feature.formatted("the web")), firefox);

    assertThat(new ReportOverview(merged, RunHistory.NONE, Optional.empty()).causes())
        .map(cause -> cause.problem().orElseThrow().wanted() + ", " + cause.all().size())
        .containsExactly("Expected the wrong total within 5 s, 2");
  }

  @Property(seed = "8", tries = 200)
  void aTextMatchesItselfWhicheverPartIsRedacted(
      @ForAll @Chars({'a', 'b', ' '}) @StringLength(max = 4) String start,
      @ForAll @Chars({'a', 'b', ' '}) @StringLength(max = 4) String middle,
      @ForAll @Chars({'a', 'b', ' '}) @StringLength(max = 4) String end) {
    String mask = KnownSecrets.MASK;
    List<ScenarioIdentity> copies =
        Stream.of(
                start + middle + end,
                start + mask + end,
                mask + middle + mask,
                start + middle + mask)
            .map(text -> new ScenarioIdentity(List.of("<" + text + ">")))
            .toList();

    for (ScenarioIdentity copy : copies) {
      assertThat(copies).allMatch(copy::matches);
      assertThat(copy.matches(new ScenarioIdentity(List.of("x" + copy.texts().get(0))))).isFalse();
    }
  }

  private ReportOverview onTwoPhones(Outcome outcome) throws IOException {
    return new ScriptedCucumberRun()
        .ending(outcome)
        .showing(
            step ->
                List.<Attachment>of(
                    new ReportMetadata.PlannedDevice("iOS", true),
                    new ReportMetadata.OnDevice(step, true)))
        .feature("f.feature", "Feature: F\n Scenario: S\n  Given Android\n  And iOS")
        .finished()
        .into(folder);
  }

  private static ScriptedCucumberRun run(String gherkin) {
    return new ScriptedCucumberRun().feature("f.feature", gherkin).finished();
  }

  private LivingDocumentation merge(ScriptedCucumberRun... runs) {
    return new ReportFolder(folder, new Rig().settings().report())
        .overviewOf(Stream.of(runs).map(ScriptedCucumberRun::asStored).toList(), false)
        .documentation();
  }

  private static List<String> idsOf(String text, LivingDocumentation documentation) {
    return documentation
        .attempts()
        .flatMap(attempt -> attempt.steps().stream())
        .filter(step -> step.written().orElseThrow().sentence().text().equals(text))
        .map(ReportedStep::id)
        .toList();
  }
}
