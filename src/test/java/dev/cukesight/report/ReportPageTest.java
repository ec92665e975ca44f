package dev.cukesight.report;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.Media;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.ReplayNoteKind;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.model.ModelCallNote;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page of a scripted run on three platforms. */
class ReportPageTest {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";
  private static final String TEA =
      """
      Feature: Tea
        | Kind | Temperature | Steeping | Recommendation | Availability |
        |---|---|---|---|---|
        | Darjeeling | Ninety | Three | Afternoons | Internationally |

        Scenario: Pouring
          Given the spout
        Scenario Outline: Sizes
          Given a <size> cup
          Examples:
            | size | description_of_the_vessel | recommended_retail_price_in_dollars |
            | small | porcelain | 12 |
            | spout | earthenware | 14 |
      """;
  private static final String JOURNEYS =
      """
      Feature: Journeys
        Scenario: Inner steps
          Given the wrong last inner step
        Scenario: Replay
          Given the wrong click "Add" in a replay
        Scenario: Two phones
          Given the wrong toast
        Scenario: Healing
          Given a healed step
          And a resolved step
        Scenario: Doubt
          Given an unsure step that could not be healed
      """;

  @TempDir static Path folder;
  static ReportBrowser reader;

  @BeforeAll
  static void merge() throws IOException {
    new ScriptedCucumberRun()
        .showing(ReportPageTest::attachmentsOf)
        .feature("features/hot_drinks/kettle.feature", TEA)
        .feature("features/journeys.feature", JOURNEYS)
        .finished()
        .into(folder.resolve("runs/web"));
    for (String phone : List.of("Android", "iOS")) {
      new ScriptedCucumberRun()
          .as(new RunInfo("file:///shop/", phone, true, 1, 1, false))
          .failing("spout")
          .showing(
              step ->
                  List.of(
                      new Attachment.Note(Attachment.EMULATED, phone + Attachment.IN_A_BROWSER)))
          .feature("features/hot_drinks/kettle.feature", TEA)
          .finished()
          .into(folder.resolve("runs/" + phone));
    }
    MergedReport.of(
        List.of(folder.resolve("runs")), folder.resolve("site"), new Rig().settings().report());
    reader = new ReportBrowser(folder.resolve("site"));
  }

  @BeforeEach
  void onADesktop() {
    reader.of(folder.resolve("site")).page.setViewportSize(1280, 720);
  }

  @AfterAll
  static void close() {
    reader.close();
  }

  @Test
  void aFailureShowsTheScreenOnWhichItStopped() {
    reader.open("");

    assertThat(causeOf("Inner steps").locator("img").getAttribute("width")).isEqualTo("602");
    assertThat(causeOf("Replay").locator("img").getAttribute("width")).isEqualTo("605");
  }

  @Test
  void theMoveThatFailedIsRedAndTheOthersAreNot() {
    reader.openFeature("Journeys");

    assertThat(reader.attributes(".replay li", "class"))
        .containsExactly("replayed", "failed", "skipped");
    assertThat(reader.texts(".replay .chip")).containsExactly("Replayed", "Failed", "Skipped");
  }

  @Test
  void marksCountsAndSearchFollowThePlatform() {
    Page page = reader.open("#?status=passed&platform=web&q=kettle").page;
    assertThat(reader.texts(".tally"))
        .containsExactly("3 passed, 0 failed, 0 undecided, 0 not run");
    assertThat(reader.shown(".failed").count()).isZero();
    assertThat(reader.texts("td.result")).containsExactly("Passed", "Passed");
    assertThat(reader.shown(".definition > .scenario .step.passed").count()).isOne();

    reader.shown("nav a:has(.mark.passed)").click();
    assertThat(page.url()).contains("#f-").endsWith("?status=passed&platform=web&q=kettle");
    assertThat(reader.shown(".failed").count()).isZero();

    page.selectOption("[name=status]", "");
    page.fill("[name=q]", "hot drinks expected");
    assertThat(reader.texts("#found p")).containsExactly("0 scenarios match");
    page.selectOption("[name=platform]", "ios-emulated");
    assertThat(reader.texts(".problem dd:first-of-type"))
        .containsExactly("Expected the spout", "Expected a spout cup");

    page.click("#found a");
    reader.shown(".matrix a").last().click();
    assertThat(reader.shown(".tally")).hasText("1 passed, 2 failed, 0 undecided, 0 not run");
    assertThat(reader.shown(".definition.failed").count()).isEqualTo(2);
  }

  @Test
  void aPlatformThatWasNeverReachedIsNotProved() {
    assertThat(reader.open("").shown(".matrix tbody tr").allInnerTexts())
        .map(StringUtils::normalizeSpace)
        .contains("Journeys 2 failed 1 undecided 1 passed 1 failed 1 not proved 5");

    reader.open("#?platform=ios-emulated&q=toast");
    assertThat(reader.texts(".definition.not-run h3")).containsExactly("Scenario: Two phones");
    assertThat(reader.texts(".unproved")).containsExactly("iOS (emulated): not proved");
  }

  @Test
  void saysWhatTheModelHealedAndWhatItCost() {
    reader.open("");
    assertThat(reader.texts(".cause.healed :is(.place a, .line, dt, dd)"))
        .containsExactly(
            "Healing",
            "Given a healed step",
            "Healed",
            MARKUP,
            "Worked out by the model \"" + MARKUP + "\"",
            "click it");
    assertThat(reader.shown(".cause.healed rect").count()).isOne();
    assertThat(reader.texts(".model li:first-child p > *"))
        .containsExactly(
            "2 model calls, 2000 tokens in, 40 out, cost 0.008",
            "1 step healed",
            "1 step worked out");

    reader.shown(".cause.healed .place a:not(.chip)").click();
    assertThat(reader.shown(".linked rect")).hasCount(1);
    assertThat(reader.texts(".help"))
        .containsExactly("Healed by the model", "Worked out by the model");
    assertThat(reader.page.locator("[onerror]").count()).isZero();
  }

  @Test
  void aLinkToWhatHasGoneSaysSo() {
    reader.open("");
    String step = causeOf("Replay").locator(".place a:not(.chip)").getAttribute("href");

    reader.open(step + "0");
    assertThat(reader.texts(".definition:has(#dead-link) h3")).containsExactly("Scenario: Replay");
    assertThat(reader.shown("#dead-link")).isInViewport();
    assertThat(reader.open("#s-000000000000").texts("#dead-link").get(0))
        .startsWith("This link leads to nothing");
    assertThat(reader.open(step).texts("#dead-link")).isEmpty();
  }

  @Test
  void aLinkInALargeReportShowsItsStepUnderItsScenariosName() throws IOException {
    String steps =
        IntStream.range(0, 25).mapToObj(n -> "  Given step " + n + "\n").collect(joining());
    new ScriptedCucumberRun()
        .feature(
            "a.feature",
            "Feature: Large\n"
                + IntStream.range(0, 101)
                    .mapToObj(
                        n ->
                            " Scenario: S%d\n%s  Then %s %1$d\n"
                                .formatted(
                                    n, n / 10 == 5 ? steps : "", n / 10 == 5 ? "wrong" : "unsure"))
                    .collect(joining()))
        .finished()
        .into(folder.resolve("large"));
    reader.of(folder.resolve("large")).open("");
    assertThat(reader.attributes("#overview > p > a", "href"))
        .containsExactly("#?status=attention");

    reader.open(causeOf("S55").locator(".place a:not(.chip)").getAttribute("href"));
    reader.page.waitForFunction(
        "all('.deferred').map(each => each.getBoundingClientRect()).every(box => box.bottom < -innerHeight || box.top > 2 * innerHeight)");

    assertThat(reader.shown(".linked .problem")).isInViewport();
    assertThat(reader.shown(".definition:has(.linked) h3")).isInViewport();
    assertThat(reader.open("#?status=attention").texts("#found p"))
        .containsExactly("101 scenarios match");
  }

  @Test
  void readsAtAPhonesWidth() {
    reader.page.setViewportSize(390, 800);
    Page page = reader.open("").page;
    assertThat(
            page.evaluate(
                "all('html, .scrolls').every(each => each.scrollWidth <= each.clientWidth)"))
        .isEqualTo(true);

    causeOf("Inner steps").locator(".picture").click();
    assertThat(reader.shown("#zoom img").boundingBox().width).isGreaterThan(2 * 390);
    page.goBack();
    assertThat(page.locator("#zoom")).isHidden();

    reader.openFeature("Tea");
    BoundingBox result = reader.shown("td.result .mark").first().boundingBox();
    assertThat(result.x + result.width).isLessThan(390);
    assertThat(reader.shown(".description td").last().boundingBox().height).isLessThan(40);
    assertThat(page.evaluate("root.scrollWidth")).isEqualTo(390);
  }

  @Test
  void chineseOutlastsAReloadAndCoversTheTitleAndThePlatforms() {
    Page page = reader.open("").page;
    page.click("#language");
    page.reload();

    assertThat(page.title()).isEqualTo("活文档");
    assertThat(page.locator("[name=platform] option").allTextContents())
        .containsExactly("全部平台", "网页", "Android （模拟）", "iOS （模拟）");
    assertThat(reader.texts(".aside > span")).contains("iOS 由桌面浏览器模拟，并非真机。");
    assertThat(reader.texts(".cause.healed dt")).contains("已自愈");
  }

  @Test
  void printsEachPlatformsFailureAndTheTablesHeaders() {
    Page page = reader.open("").page;
    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
    int failures = reader.shown("details.scenario .problem").count();
    List<String> headers = reader.texts(".examples thead th");
    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));

    assertThat(failures).isEqualTo(2);
    assertThat(headers).startsWith("Result", "size");
  }

  @Test
  void twoRunsOnOneDeviceShowTheirTimes() throws IOException {
    for (String run : List.of("first", "second")) {
      new ScriptedCucumberRun()
          .feature("a.feature", TEA)
          .finished()
          .into(folder.resolve("twice/" + run));
    }
    MergedReport.of(
        List.of(folder.resolve("twice")), folder.resolve("twice"), new Rig().settings().report());

    assertThat(reader.of(folder.resolve("twice")).openFeature("Tea").texts(".attempt > summary"))
        .hasSize(2)
        .doesNotHaveDuplicates()
        .allMatch(summary -> summary.matches("Web.* UTC .*"));
  }

  @Test
  void aRowThatIsFoldedStaysAndKeepsTheFocus() {
    Locator row = reader.openFeature("Tea").shown("details.scenario > summary");
    row.press("Enter");

    assertThat(row).isFocused();
    assertThat(reader.shown("details.scenario .problem").count()).isZero();
  }

  private static Locator causeOf(String scenario) {
    return reader.page.locator(".cause:has(.place a:text-is('%s'))".formatted(scenario));
  }

  private static List<Attachment> attachmentsOf(String step) {
    Attachment call =
        new Attachment.Note(ModelCallNote.TITLE, "m: 1000 tokens in, 20 out, cost 0.004, 1 ms");
    Attachment stale = new Attachment.Note(Attachment.HEALED, MARKUP);
    Attachment done = new Attachment.Note(Attachment.WORKED_OUT + '"' + MARKUP + '"', "click it");
    Attachment before =
        new Attachment.Image(
            Attachment.BEFORE, Screenshot.blank(600), List.of(new Box(9, 9, 50, 20)));
    return switch (step) {
      case "the wrong last inner step" ->
          List.of(screen("Screenshot", 601), screen("Screenshot", 602));
      case "the wrong click \"Add\" in a replay" ->
          List.of(
              new Attachment.Note(ReplayNoteKind.REPLAYED.title("click \"Mug\""), ""),
              screen("On iOS", 603),
              new Attachment.Note(ReplayNoteKind.REPLAYED.title("click \"Add\""), ""),
              screen("On iOS", 604),
              new Attachment.Note(ReplayNoteKind.SKIPPED.title("click \"OK\""), ""),
              screen("On iOS", 604),
              screen("Screenshot", 605));
      case "the wrong toast" ->
          List.of(
              new ReportMetadata.PlannedDevice("iOS", true),
              new ReportMetadata.OnDevice("Android", true));
      case "a healed step" -> List.of(call, stale, done, screen("Screenshot", 601), before);
      case "a resolved step" -> List.of(call, done);
      case "an unsure step that could not be healed" -> List.of(stale);
      default -> List.of();
    };
  }

  /** Its width tells which screenshot it is. */
  private static Attachment screen(String title, int width) {
    return new Attachment.Image(title, Screenshot.blank(width), List.of());
  }
}
