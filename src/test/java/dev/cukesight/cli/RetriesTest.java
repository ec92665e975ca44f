package dev.cukesight.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Quick;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javax.xml.xpath.XPathFactory;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;

/** Most of these tests look at one run from several sides. */
@Tag("slow")
class RetriesTest {
  private static final String GLUE = "-Dcucumber.glue=dev.cukesight.retryglue";

  @TempDir static Path folder;
  private static final Shop SHOP = new Shop();
  private static Launched run;

  /** The page "tea-2" is closed for its first two visits. A browser that comes back is told so. */
  private static final class Shop {
    final Map<String, Integer> visits = new ConcurrentHashMap<>();
    final String url =
        Rig.SITE.serve(
            "/" + UUID.randomUUID() + "/",
            request -> {
              String page = StringUtils.substringAfterLast(request.getRequestURI().getPath(), "/");
              int closedFor = Integer.parseInt(StringUtils.substringAfterLast(page, "-"));
              boolean isOpen = visits.merge(page, 1, Integer::sum) > closedFor;
              return new Site.Reply(
                  200,
                  "text/html",
                  """
                  <h1>%s</h1><p id=greeting></p><script>
                  greeting.textContent = localStorage.been ? 'Welcome back' : 'Hello stranger';
                  localStorage.been = true</script>"""
                      .formatted(isOpen ? "Open for orders" : "Closed"));
            });
  }

  @BeforeAll
  static void runWithTwoRetries() throws Exception {
    Files.writeString(
        folder.resolve("ours.steps"),
        """
        Feature: Ours
          @session
          Scenario: I am signed in
            Given I open "/sign-in-0"
            And I open "/account-0"
            Then I see "Open for orders"
        """);
    run =
        Launched.feature(
                folder,
                """
                Feature: Shop
                  Scenario Outline: Order
                    Given I open "/<page>"
                    Then I see "Hello stranger"
                    And I see "Open for orders"
                    Examples:
                      | page     |
                      | coffee-0 |
                      | tea-1    |

                  Scenario: Broken
                    Given I open "/broken-99"
                    Then I see "Open for orders"

                  Scenario: Needs a model
                    Given I open "/art-0"
                    Then the shop looks welcoming

                  Scenario: Signed in
                    Given I am signed in
                    When I open "/orders-1"
                    Then I see "Open for orders"

                  @ledger
                  Scenario: Ledger
                    Given the ledger opens
                """,
                "-Dcukesight.base-url=" + SHOP.url,
                "-Dcukesight.retries=2",
                "-Dcukesight.threads=2",
                "-Dcukesight.timeout=1s",
                GLUE)
            .exited(1);
  }

  @Test
  void runsAgainOnlyWhatMayPassAndSignsInAgain() {
    assertThat(SHOP.visits)
        .isEqualTo(
            Map.of(
                "coffee-0", 1,
                "tea-1", 2,
                "broken-99", 3,
                "art-0", 1,
                "sign-in-0", 2,
                "account-0", 2,
                "orders-1", 2));
  }

  @Test
  void theTeamsHooksRunAgainOnNewObjects() {
    assertThat(run.output())
        .containsSubsequence(
            "Closed the ledger with 1 entry: FAILED", "Closed the ledger with 1 entry: PASSED");
  }

  @Test
  void theConsoleAndTheSummaryNameEachFlakyScenarioAndItsFailure() {
    assertThat(run.output())
        .containsPattern("flaky +Order \\(test.feature:9, .*, attempt 2\\)")
        .contains(
            "Flaky, as it passed only on attempt 2: Order (test.feature:5)",
            "Broken (test.feature:13), after 3 attempts",
            "6 scenarios: 4 passed (3 flaky), 1 failed, 1 undecided");
    assertThat(run.reports().resolve("summary.md"))
        .content()
        .contains(" · 3 flaky · ")
        .containsSubsequence(
            "### Flaky",
            "Order: tea-1",
            "Passed only on attempt 2",
            "Attempt 1",
            "Open for orders");
  }

  @Test
  void thePageKeepsEachFailedAttemptsTrace() throws IOException {
    String page = Files.readString(run.reports().resolve("index.html"));
    String tea = StringUtils.substringBetween(page, " data-retried>", "class=\"attempt\"");

    assertThat(tea).contains("Attempt 1", "Expected to see", "<img", "show-trace");
    assertThat(run.reports().resolve(StringUtils.substringBetween(tea, "show-trace ", "<")))
        .isNotEmptyFile();
  }

  @Test
  void junitXmlHasSurefiresElements() throws Exception {
    assertThat(inJunitXml(run, "concat(/*/@tests, ' ', /*/@failures, ' ', /*/@flakes)"))
        .isEqualTo("6 2 3");
    assertThat(inJunitXml(run, "count(//testcase[flakyFailure and not(failure)])")).isEqualTo("3");
    assertThat(inJunitXml(run, "//testcase[contains(@name, '#1.2')]/flakyFailure/@message"))
        .contains("Open for orders");
    assertThat(inJunitXml(run, "//testcase[@name='Ledger']/flakyFailure/stackTrace"))
        .contains("The ledger is <locked> ]]>", "LedgerSteps.open");
    assertThat(inJunitXml(run, "count(//testcase[@name='Broken'][failure]/rerunFailure)"))
        .isEqualTo("2");
  }

  @Test
  void cucumberJsonCountsEachScenarioOnceAndAttachesEarlierAttempts() throws IOException {
    assertThat(run.scenarios()).hasSize(6).filteredOn(Launched.Scenario::passed).hasSize(4);
    JsonNode elements = json(run, "cucumber.json").at("/0/elements");
    assertThat(elements.at("/0/tags").toString()).doesNotContain("@flaky");
    assertThat(elements.at("/1/tags").findValuesAsText("name")).containsExactly("@flaky");
    assertThat(elements.at("/1/before/0/embeddings"))
        .filteredOn(each -> each.path("name").asText().equals("Attempt 1 of 2"))
        .extracting(each -> each.path("mime_type").asText())
        .containsExactly("text/plain", "image/png");
  }

  @Test
  void theMessagesStartOneTestCaseSeveralTimes() throws IOException {
    List<JsonNode> starts = messages(run, "testCaseStarted");

    assertThat(messages(run, "testCase")).hasSize(6);
    assertThat(starts)
        .extracting(start -> start.path("attempt").asInt())
        .containsExactlyInAnyOrder(0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2);
    assertThat(messages(run, "testCaseFinished"))
        .filteredOn(end -> end.path("willBeRetried").asBoolean())
        .hasSize(5);
  }

  @Test
  void aFlakyScenarioIsStoredAsSuchAndIsNotAmongTheFailed() throws IOException {
    assertThat(json(run, "run.json").path("flaky"))
        .extracting(JsonNode::asText)
        .containsExactlyInAnyOrder("test.feature:9", "test.feature:19", "test.feature:25");
    assertThat(json(run, "history.json").at("/runs/0/flaky")).hasSize(3);
    assertThat(Files.readAllLines(run.reports().resolve("rerun.txt")))
        .extracting(line -> StringUtils.substringAfterLast(line, ":"))
        .containsExactlyInAnyOrder("11", "15");
  }

  @Test
  void theFailuresOfAShardOnTwoDevicesAreRetriedAndMerged(@TempDir Path other) throws Exception {
    Files.writeString(
        other.resolve("cukesight.properties"),
        """
        cukesight.base-url=%s
        cukesight.device.android.base-url=%s
        cukesight.device.android.emulate=true
        cukesight.device=web,android
        cukesight.timeout=1s
        """
            .formatted(new Shop().url, new Shop().url));
    String feature =
        """
        Feature: Shop
          Scenario: Tea
            Given I open "/tea-2"
            Then I see "Open for orders"
        """;
    assertThat(Launched.feature(other, feature, "--shard", "1/2").exited(1).output())
        .doesNotContain("attempt");

    Launched again = Launched.cli(other, "run", "--failed", "-Dcukesight.retries=1").exited(0);

    assertThat(inJunitXml(again, "count(//testcase/flakyFailure)")).isEqualTo("2");
    assertThat(again.reports().resolve("summary.md"))
        .content()
        .contains(
            "Every scenario passed, but 1 only on a retry", "Web): Passed", "(emulated)): Passed");
    assertThat(messages(again, "testRunFinished").get(0).path("success").asBoolean()).isTrue();
    assertThat(Launched.cli(other, "run", "--failed").exited(0).output())
        .contains("No scenario failed", "Flaky, as it passed only on a retry: test.feature:2");
  }

  @Test
  void mavenRetriesTooAndItsOwnRerunsJoinTheSameReport(@TempDir Path other) throws Exception {
    Launched build =
        Launched.process(
                Path.of("").toAbsolutePath(),
                other,
                List.of(
                    "mvn",
                    "-B",
                    "-o",
                    "surefire:test",
                    "-DtempDir=surefire-retries",
                    "-Dsurefire.reportNameSuffix=retries",
                    "-Dsurefire.rerunFailingTestsCount=1",
                    "-Dtest=RetriedSuite",
                    "-Dcukesight.retries=1",
                    "-Dcukesight.reports=" + other.resolve("reports"),
                    "-Dcukesight.base-url=" + new Shop().url,
                    "-Dcukesight.browser=" + Quick.browser(),
                    "-Dcukesight.timeout=1s"))
            .exited(0);

    assertThat(build.output())
        .contains("3 scenarios: 3 passed (2 flaky)", "passed only on attempt 3", "Flakes: 1");
    assertThat(inJunitXml(build, "concat(/*/@tests, ' ', count(//flakyFailure))")).isEqualTo("3 3");
    assertThat(messages(build, "testRunFinished"))
        .singleElement()
        .matches(end -> end.path("success").asBoolean());
  }

  @Test
  void aScenarioWhoseRetryIsSkippedStillFails(@TempDir Path other) throws Exception {
    Launched skipped =
        Launched.feature(
            other,
            "Feature: Ledger\nScenario: Audit\nGiven the ledger is audited",
            GLUE,
            "-Dcukesight.retries=3");

    assertThat(inJunitXml(skipped.exited(1), "//rerunFailure/@message"))
        .isEqualTo("The ledger does not balance");
    assertThat(skipped.output()).contains("after 2 attempts");
  }

  @Test
  void cucumbersOwnRunnerSaysThatItDoesNotRetry(@TempDir Path other) throws Exception {
    Files.writeString(
        other.resolve("a.feature"), "Feature: Ledger\nScenario: Open\nGiven the ledger opens");
    List<String> command = new ArrayList<>(Launched.commandLine("a.feature"));
    int main = command.indexOf(Main.class.getName());
    command.set(main, "io.cucumber.core.cli.Main");
    command.addAll(main, List.of(GLUE, "-Dcukesight.retries=1"));

    assertThat(Launched.process(other, other, command).exited(1).output())
        .containsOnlyOnce("ignores cukesight.retries");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1", "many", "1000", "1.5"})
  void aBadValueIsRefused(String value) {
    assertThatThrownBy(() -> new Rig().with("retries", value).settings())
        .isInstanceOf(SettingsException.class)
        .hasMessageContainingAll("cukesight.retries", value, "a whole number from 0 to 10");
  }

  private static String inJunitXml(Launched run, String path) throws Exception {
    InputSource file = new InputSource(run.reports().resolve("junit.xml").toUri().toString());
    return requireNonNull(XPathFactory.newInstance().newXPath().evaluate(path, file));
  }

  private static JsonNode json(Launched run, String file) throws IOException {
    return Endpoint.JSON.readTree(run.reports().resolve(file).toFile());
  }

  private static List<JsonNode> messages(Launched run, String kind) throws IOException {
    List<JsonNode> found = new ArrayList<>();
    for (String line : Files.readAllLines(run.reports().resolve("messages.ndjson"))) {
      Stream.ofNullable(Endpoint.JSON.readTree(line).get(kind)).forEach(found::add);
    }
    return found;
  }
}
