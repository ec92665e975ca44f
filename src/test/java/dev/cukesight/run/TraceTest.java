package dev.cukesight.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The trace of a scenario that did not pass, and each reason for which there is none. */
class TraceTest {
  private static final String COOKIE = "81f3c09e77ab";
  private static final String SAVE =
      "<h1>Mugs</h1><label>Note <input></label><label>Word <input type=password></label><button onclick=\"console.log('saving'); this.after('Saved')\">Save</button>";

  @Test
  void hasTheStepsThePagesTheRequestsAndTheConsoleAndNoCookieOrLookOfOurs() throws IOException {
    List<Attachment> shown =
        traced(
            new Rig(),
            scenario -> {},
            openWithACookie(SAVE),
            "I reload the page",
            "I type \"blue glaze\" into \"Note\"",
            "I click \"Save\"");

    assertThat(shown).hasSize(1);
    Attachment.Download download = (Attachment.Download) shown.get(0);
    Map<String, String> files = new HashMap<>();
    try (ZipInputStream zip =
        new ZipInputStream(new ByteArrayInputStream(download.bytes().array()))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    }
    assertThat(files.get("trace.trace"))
        .contains(
            "\"title\":\"I click \\\"Save\\\"\"",
            "\"method\":\"mouseClick\"",
            "frame-snapshot",
            "\"__playwright_value_\":\"blue glaze\"",
            "\"text\":\"saving\"",
            "The page at the end")
        .doesNotContain("CDPSession", "captureScreenshot", "Symbol.for");
    assertThat(files.get("trace.network")).contains(Rig.SITE.url());
    assertThat(files.toString()).doesNotContain(COOKIE);
  }

  static Stream<Arguments> secretsInPlay() {
    String json =
        Rig.SITE.serve(
            "/traced-json",
            request -> new Site.Reply(200, "application/json", "{\"accessToken\": \"81f3\"}"));
    return Stream.of(
        Arguments.of(
            "the scenario has a password",
            new Rig(),
            List.of(open(SAVE), "I type \"kiln-4711\" into \"Word\"")),
        Arguments.of(
            "the scenario has a password",
            new Rig().withVariable("CODE", "kiln-4711"),
            List.of(open(SAVE), "I type \"${secret:CODE}\" into \"Note\"")),
        Arguments.of("cukesight.mask is set", new Rig().with("mask", ".iban"), List.of(open(SAVE))),
        Arguments.of(
            "the page has a masked part",
            new Rig(),
            List.of(open("Hi<p hidden data-cukesight-mask>DE02"))),
        Arguments.of(
            "a password field was filled",
            new Rig(),
            List.of(open("Hi<input id=p type=password hidden><script>p.value = 4711</script>"))),
        Arguments.of(
            "a cookie's value is in a page",
            new Rig(),
            List.of(openWithACookie("<p hidden>" + COOKIE))),
        Arguments.of(
            "called \"Authorization\"",
            new Rig(),
            List.of(
                open(
                    "Hi<script>fetch('', {headers: {Authorization: 'Basic ' + btoa('a:b')}})</script>"))),
        Arguments.of(
            "a response has what may be a credential",
            new Rig(),
            List.of(open("Hi<script>fetch('" + json + "').then(r => r.json())</script>"))),
        Arguments.of(
            "an address or a form has",
            new Rig(),
            List.of("I open \"" + Rig.SITE.page("Hi") + "#id_token=81f3\"")),
        Arguments.of(
            "a user's name or password",
            new Rig(),
            List.of(
                open("<a href='" + Rig.SITE.url().replace("//", "//ann:81f3@") + "'>Files</a>"))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("secretsInPlay")
  void isWithheldWithTheReason(String reason, Rig rig, List<String> steps) {
    assertWithheld(traced(rig, scenario -> {}, steps.toArray(String[]::new)), reason);
  }

  @Test
  void isWithheldWhenThePageHoldsAnotherScenariosPassword() {
    KnownSecrets ofTheRun = new KnownSecrets();
    ofTheRun.addPassword("kiln-4711");

    assertWithheld(
        traced(
            new Rig(), scenario -> scenario.shareSecrets(ofTheRun), open("Hi<p hidden>kiln-4711")),
        "it has a password or a secret");
  }

  @Test
  void givesWayToJavaGlueWhichMayTraceForItself() {
    assertWithheld(
        traced(
            new Rig(),
            scenario -> {
              scenario.performFromJava(Sentence.of(open(SAVE)));
              scenario.driver(Page.class).context().tracing().start();
            }),
        "Java glue drove the browser");
  }

  @Test
  void leavesNoRawFileBehind() {
    List<File> whileRunning = new ArrayList<>();
    traced(
        new Rig(),
        scenario -> {
          scenario.performFromJava(Sentence.of(open(SAVE)));
          whileRunning.addAll(rawFiles());
        });

    assertThat(whileRunning).isNotEmpty();
    assertThat(rawFiles()).isEmpty();
  }

  private static List<File> rawFiles() {
    return Stream.of(
            FileUtils.getTempDirectory()
                .listFiles(
                    (parent, name) ->
                        name.startsWith(
                            "cukesight-browsers-" + ProcessHandle.current().pid() + "-")))
        .flatMap(folder -> Stream.of(folder.listFiles((parent, name) -> name.startsWith("traces"))))
        .flatMap(folder -> FileUtils.listFiles(folder, null, true).stream())
        .toList();
  }

  @Test
  void isNotMentionedWhenItIsTurnedOff() {
    assertThat(traced(new Rig().with("report.trace", "false"), scenario -> {}, open(SAVE)))
        .isEmpty();
  }

  private static void assertWithheld(List<Attachment> shown, String reason) {
    assertThat(shown)
        .singleElement()
        .isInstanceOfSatisfying(
            Attachment.Note.class,
            note ->
                assertThat(note.text())
                    .startsWith("There is no Playwright trace, as")
                    .contains(reason));
  }

  private static String openWithACookie(String body) {
    return "I open \""
        + Rig.SITE.serve(
            "/traced-cookie" + body.length(),
            request -> {
              request.getResponseHeaders().set("Set-Cookie", "visit=" + COOKIE);
              return new Site.Reply(200, "text/html", body);
            })
        + "\"";
  }

  private static String open(String body) {
    return "I open \"" + Rig.SITE.page(body) + "\"";
  }

  /** What is shown after the steps, if the scenario is taken to have failed. */
  private static List<Attachment> traced(Rig rig, Consumer<ScenarioRun> first, String... steps) {
    return rig
        .with("timeout", "3s")
        .traced()
        .run(
            scenario -> {
              first.accept(scenario);
              Stream.of(steps).map(Sentence::of).forEach(scenario::performFromJava);
              scenario.attachTraces();
            },
            "I am on the web")
        .passed()
        .attachments()
        .get(0)
        .stream()
        .filter(
            attachment ->
                attachment instanceof Attachment.Download
                    || (attachment instanceof Attachment.Note note
                        && note.title().equals(BrowserTracer.NONE)))
        .toList();
  }
}
