package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Media;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Launched;
import dev.cukesight.support.NpmPackages;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One real run on four threads, and its report as a reader meets it. */
@Tag("slow")
class LivingDocumentationTest {
  private static final String HOSTILE = "</script><img src=x onerror=alert(1)>{{title}}";

  private static final String SHOP =
      """
      @shop
      Feature: Buying tea
        As a **shopper** I want tea. <script>alert(1)</script>

        ![a logo](http://localhost/logo.png) [run](javascript:alert(1))

        Background:
          Given I open "?0"

        Rule: Orders are confirmed

          @smoke @SHOP-7
          Scenario: Three claims
            When I click "Order"
            Then the mood is cheerful somehow
            And the design feels gloomy overall
            And the layout feels airy overall

          @slow
          Scenario: Left out
            Then I see "Café"

          Scenario: Hostile %s
            Then I see "%<s"
            And the screen shows:
              | a page that feels %<s |

          Scenario: No phone
            Given I am on HarmonyOS
            And I am on iOS
      """
          .formatted(HOSTILE);

  private static final String ROWS =
      """
      Feature: Rows
        ![A sketch](<../pictures/a sketch.png>) ![Mislaid](gone.png) ![Not a picture](tea.feature)
        Scenario Outline: One name
          Given I open "?<n>"
          Then I see "Screen <seen>"
          Examples:
            | n  | seen |
            | 11 | 11   |
            | 12 | 12   |
            | 13 | 99   |
            | 14 | 14   |
            | 15 | 15   |
      """;

  private static final String REPLAY =
      """
      Feature: Both phones
        Scenario: Carried over
          Given I am on Android
          And I start recording "one mug"
          When I tap "Allow"
          And I tap "Speckled Mug"
          And I replay recorded script on iOS
      """;

  @TempDir static Path folder;
  static Launched run;
  static ReportBrowser reader;

  @BeforeAll
  static void runTheSuite() throws Exception {
    String page =
        Rig.SITE.page(
            "<h1 style='display:flex;gap:1em'><span>Screen</span> <b></b></h1><button onclick='this.remove()'>Order</button><p></p><script>const n = location.search.slice(1); document.querySelector('h1 b').textContent = n;"
                + "document.body.style.background = '#ffff' + n.padStart(2, '0'); document.querySelector('p').textContent = decodeURIComponent('%s'.replaceAll('+', ' '))</script>"
                    .formatted(URLEncoder.encode(HOSTILE, UTF_8)));
    write("buying/tea.feature", SHOP);
    write("buying/rows.feature", ROWS);
    FileUtils.writeByteArrayToFile(
        folder.resolve("features/pictures/a sketch.png").toFile(), Screenshot.blank(33).png());
    write("on_phones/replay.feature", "@plain\n" + REPLAY);
    write(
        "long/many.feature",
        "Feature: Many steps\n"
            + IntStream.rangeClosed(1, 5)
                .mapToObj(
                    n ->
                        "Scenario: Screen %d\nGiven I open \"?%<d\"\n".formatted(n)
                            + (n % 2 == 0
                                    ? "Then I see \"Order\"\n"
                                    : "Then I see \"Screen %d\"\n".formatted(n))
                                .repeat(2)
                            + "And the design feels calm overall\n".repeat(37))
                .collect(joining()));
    try (Endpoint model =
        new Endpoint(
            request ->
                Endpoint.billed(
                    Endpoint.verdicts(
                        request, claim -> !Endpoint.isControl(claim) && !claim.contains("gloomy")),
                    1000,
                    100))) {
      run =
          Launched.cli(
                  folder,
                  "run",
                  "features",
                  "--tags=not @slow",
                  "-Dcukesight.base-url=" + page,
                  "-Dcukesight.threads=4",
                  "-Dcukesight.timeout=3s",
                  "-Dcukesight.replay.embeddings=none",
                  "-Dcukesight.device.android.emulate=true",
                  "-Dcukesight.device.android.base-url=demo:/android/",
                  "-Dcukesight.device.ios.emulate=true",
                  "-Dcukesight.device.ios.base-url=demo:/ios/",
                  "-Dcukesight.model=scripted",
                  "-Dcukesight.model.url=" + model.url(),
                  "-Dcukesight.model.price=2/10",
                  "-Dcukesight.model.tag.plain=none",
                  "-Dcukesight.report.links=@SHOP-* https://tracker.example/browse/SHOP-*")
              .exited(1);
    }
    reader = new ReportBrowser(run.reports());
  }

  @AfterAll
  static void close() {
    reader.close();
  }

  @Test
  void opensOnWhatWorksByCapabilityFeatureAndPlatform() {
    reader.open("");

    assertThat(reader.texts(".headline")).containsExactly("2 scenarios do not work");
    assertThat(reader.texts(".tile"))
        .containsExactly("11Passed", "2Failed", "1Undecided", "1Not run");
    assertThat(reader.texts(".matrix thead th"))
        .containsExactly("Feature", "Web", "Android (emulated)", "iOS (emulated)", "Scenarios");
    assertThat(reader.shown(".matrix tbody tr").allInnerTexts())
        .map(StringUtils::normalizeSpace)
        .containsExactly(
            "Buying 2 failed 1 undecided 5 passed – 1 not proved 9",
            "Rows 1 failed 4 passed – – 5",
            "Buying tea 1 failed 1 undecided 1 passed – 1 not proved 4",
            "Long 5 passed – – 5",
            "Many steps 5 passed – – 5",
            "On phones – 1 passed 1 passed 1",
            "Both phones – 1 passed 1 passed 1");
    assertThat(reader.texts(".cause.failed .place a:not(.chip)"))
        .containsExactly("One name: 13 · 99", "Three claims");
    assertThat(reader.texts(".cause.undecided .place a:not(.chip)")).containsExactly("No phone");
    assertThat(reader.shown(".feature").count()).isZero();
  }

  @Test
  void showsAFeatureAsWrittenWithABatchTogether() {
    reader.openFeature("Buying tea");

    assertThat(reader.texts(".description strong")).containsExactly("shopper");
    assertThat(reader.texts(".rule > header h3")).containsExactly("Rule: Orders are confirmed");
    assertThat(reader.texts(".shared .line")).containsExactly("Given I open \"?0\"");
    assertThat(reader.attributes(".tracker", "href"))
        .containsExactly("https://tracker.example/browse/SHOP-7");
    assertThat(reader.texts(".definition.not-run h3")).containsExactly("Scenario: Left out");
    assertThat(reader.texts(".together"))
        .containsExactly(
            "3 claims about one screen, decided together1 model call, 1000 tokens in, 100 out, cost 0.003");
    assertThat(reader.attributes(".shown .batch .step", "class"))
        .containsExactly("step passed", "step failed", "step not-run");
    assertThat(reader.texts(".batch .verdict")).containsExactly("Failed by the model scripted");
    assertThat(reader.texts(".batch .problem dd").get(1))
        .startsWith("looked at <the design feels gloomy overall>");
  }

  @Test
  void aDescriptionsPictureIsCopiedAndOutlastsAMerge() throws IOException {
    Path site = folder.resolve("site");
    MergedReport.of(List.of(run.reports()), site, new Rig().settings().report());
    reader
        .openFeature("Rows")
        .page
        .waitForFunction("document.querySelector('.description img').naturalWidth == 33");
    String copy = reader.shown(".description img").getAttribute("src");

    assertThat(reader.texts(".description em")).containsExactly("Mislaid", "Not a picture");
    assertThat(site.resolve("index.html")).content(UTF_8).contains(copy);
    assertThat(site.resolve(copy)).exists();
  }

  @Test
  void aTextThatIsMissingIsShownByTheNearestOnItsLine() {
    reader.open("");

    assertThat(reader.texts(".cause:has(rect) .problem dd"))
        .contains("it is not there; the nearest text is \"Screen 13\"");
  }

  @Test
  void outlinesAnActionsTargetOnTheScreenThatHadIt() {
    reader.openFeature("Buying tea").page.getByText("When I click").click();

    assertThat(reader.texts(".step.passed figure:has(rect) figcaption"))
        .containsExactly("Before the step");
    reader.shown(".step.passed .picture").first().click();
    assertThat(reader.shown("#zoom rect").boundingBox().width).isBetween(40.0, 80.0);
    reader.page.keyboard().press("Escape");
    assertThat(reader.shown("#zoom").count()).isZero();
  }

  @Test
  void showsAReplayAsAFilmStripOfBothPhones() {
    reader.openFeature("Both phones");

    assertThat(reader.texts(".replay .chip"))
        .containsExactlyInAnyOrder("Skipped", "Inserted", "Replayed", "End");
    assertThat(reader.texts(".replay .replayed figcaption"))
        .containsExactly("Recorded on Android (emulated)", "On iOS (emulated)");
    assertThat(reader.shown(".replay .replayed rect").count()).isEqualTo(2);
  }

  @Test
  void searchesAndFiltersByAddressesThatCanBeShared() {
    Page page = reader.open("").page;

    page.keyboard().press("/");
    page.keyboard().type("CAFE orders");
    assertThat(reader.texts(".definition h3")).containsExactly("Scenario: Left out");
    page.fill("[name=q]", "");
    page.selectOption("[name=status]", "failed");
    assertThat(reader.texts("#found p")).containsExactly("2 scenarios match");
    assertThat(reader.texts(".examples td.result + td")).containsExactly("13");
    page.selectOption("[name=tag]", "@shop");
    reader.open("#" + StringUtils.substringAfter(page.url(), "#"));
    assertThat(reader.texts(".definition h3")).containsExactly("Scenario: Three claims");

    page.click("#found a");
    page.locator("#overview").waitFor();
    page.selectOption("[name=platform]", "ios-emulated");
    assertThat(reader.texts(".definition h3"))
        .containsExactly("Scenario: No phone", "Scenario: Carried over");
    page.selectOption("[name=status]", "undecided");
    assertThat(reader.texts("#found p")).containsExactly("0 scenarios match");
  }

  @Test
  void linksToAnyStepAndIsWorkedByKeyboard() {
    String step = reader.open("").attributes(".background .step", "id").get(0);

    Page page = reader.open("#" + step).page;

    assertThat(reader.texts(".linked > .line")).containsExactly("Given I open \"?0\"");
    assertThat(reader.shown(".linked .picture").count()).isOne();
    page.keyboard().press("Tab");
    page.keyboard().press("Enter");
    assertThat(reader.shown(".linked .picture").count()).isZero();
    assertThat(
            page.evaluate(
                "all('a[href^=\"#\"]').map(a => a.hash).filter(hash => hash[1] != '?' && !byId(hash.slice(1)))"))
        .isEqualTo(List.of());
    assertThat(page.evaluate("all('[id]').length - new Set(all('[id]').map(e => e.id)).size"))
        .isEqualTo(0);
  }

  @Test
  void twoHundredStepsOverFiveScreensStoreFiveImagesAndOpenOffline() throws Exception {
    reader.requests.clear();
    reader.openFeature("Many steps");

    assertThat(reader.shown(".step.passed").count()).isEqualTo(200);
    assertThat(Set.copyOf((List<?>) reader.page.evaluate("all('.shown img').map(e => e.src)")))
        .hasSize(5);
    try (Stream<Path> stored = Files.list(run.reports().resolve("images"))) {
      assertThat(stored.map(file -> file.toUri().toString()))
          .containsExactlyInAnyOrderElementsOf(
              ((List<?>) reader.page.evaluate("all('img').map(e => e.src)"))
                  .stream().map(String::valueOf).collect(toSet()));
    }
    reader.page.waitForFunction("document.querySelector('.shown img').naturalWidth == 1280");
    assertThat(reader.requests).isNotEmpty().allMatch(url -> url.startsWith("file:"));
  }

  @Test
  void fiveRowsWithOneNameKeepTheirOwnEvidence() throws Exception {
    reader.openFeature("Rows");

    assertThat(reader.attributes(".shown .scenario", "data-status"))
        .containsExactly("passed", "passed", "failed", "passed", "passed");
    for (int row = 0; row < 5; row++) {
      var scenario = reader.page.locator(".shown .scenario").nth(row);
      assertThat(scenario.locator(".line").first().textContent())
          .endsWith("\"?" + (11 + row) + "\"");
      assertThat(scenario.locator(".picture").all()).hasSize(2);
      for (var picture : scenario.locator(".picture").all()) {
        Screenshot shot =
            new Screenshot(
                Files.readAllBytes(run.reports().resolve(picture.getAttribute("href"))), 1);
        assertThat(shot.pixels(new Box(600, 400, 1, 1))[0][0] & 0xff).isEqualTo(0x11 + row);
      }
    }
  }

  @Test
  void markupInAFeatureOnAScreenOrInAReplyStaysText() throws Exception {
    reader
        .openFeature("Buying tea")
        .page
        .getByText("Show all proof")
        .filter(new Locator.FilterOptions().setVisible(true))
        .click();

    assertThat(reader.texts(".definition h3")).contains("Scenario: Hostile " + HOSTILE);
    assertThat(reader.texts(".verdict .text"))
        .anyMatch(
            text -> text.contains("looked at <The screen shows: a page that feels " + HOSTILE));
    assertThat(reader.texts(".description").get(0)).contains("<script>alert(1)</script>", "a logo");
    assertThat(
            reader
                .page
                .locator("body script, [onerror], .shown .description img, [href^=javascript]")
                .count())
        .isZero();
  }

  @Test
  void speaksChineseAndPrintsEveryFeature() {
    Page page = reader.open("").page;

    page.click("#language");
    assertThat(reader.texts(".headline")).containsExactly("2 个场景未通过");
    assertThat(page.getAttribute("[name=q]", "placeholder")).isEqualTo("搜索场景");
    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
    assertThat(reader.shown(".feature").count()).isEqualTo(4);
    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));
  }

  @ParameterizedTest
  @CsvSource({"LIGHT, 1280", "DARK, 360"})
  void hasNoSeriousViolationAndNoSidewaysScrolling(ColorScheme theme, int width) throws Exception {
    String axe = Files.readString(NpmPackages.unpacked("axe-core@4.14.1").resolve("axe.min.js"));
    try (ReportBrowser other = new ReportBrowser(run.reports())) {
      other.page.setViewportSize(width, 800);
      other.page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
      other.open("").page.evaluate("() => {" + axe + "}");
      for (String search : List.of("", "#?tag=@shop", "#?q=carried", "#?q=99")) {
        other.page.evaluate(
            "hash => { location.hash = hash; follow(); all('.evidence').forEach(e => e.open = true) }",
            search);

        assertThat(
                (List<?>)
                    other.page.evaluate(
                        "async () => (await axe.run('.bar, nav, .shown:not([hidden])')).violations.filter(v => /serious|critical/.test(v.impact)).map(v => v.id + ': ' + v.nodes[0].html)"))
            .isEmpty();
        assertThat(other.page.evaluate("root.scrollWidth")).isEqualTo(width);
      }
    }
  }

  @Test
  void theConsoleShowsProgressAndEndsInPlainWords() {
    assertThat(run.output())
        .containsPattern("(?m)^ +\\d+  failed .*\\(rows.feature:10, ")
        .contains(
            "  14  ",
            "Three claims (tea.feature:16)\n  the design feels gloomy overall\n",
            "14 scenarios: 11 passed, 2 failed, 1 undecided")
        .containsPattern("\\d model calls: \\d000 tokens in, \\d00 out, cost 0\\.0\\d+\n")
        .doesNotContain("\tat ", "Exception")
        .endsWith("Report: " + run.reports().resolve("index.html") + "\n");
  }

  private static void write(String path, String gherkin) throws IOException {
    FileUtils.write(folder.resolve("features").resolve(path).toFile(), gherkin, UTF_8);
  }
}
