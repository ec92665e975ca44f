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
import java.nio.file.Files;
import java.nio.file.Path;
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
import org.junit.jupiter.api.io.TempDir;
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

    Map<String, String> files = filesOf(shown);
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

  static Stream<Arguments> secrets() {
    String json =
        Rig.SITE.serve(
            "/traced-json",
            request -> new Site.Reply(200, "application/json", "{\"accessToken\": \"k1ln\"}"));
    String encodes =
        "<label>Word <input type=password id=w></label><button onclick=\"fetch('', {method: 'POST', headers: {'X-Who': btoa(w.value)}, body: btoa(w.value)}).then(() => this.after('Sent'))\">Save</button>";
    String splits =
        "<label>Code <input oninput='half.value = this.value.slice(5)'></label><input id=half>";
    return Stream.of(
        Arguments.of("kiln-4711", List.of(open(SAVE), "I type \"kiln-4711\" into \"Word\"")),
        Arguments.of("glaze-0815", List.of(open(SAVE), "I type \"${secret:CODE}\" into \"Note\"")),
        Arguments.of("\"-0815\"", List.of(open(splits), "I type \"${secret:CODE}\" into \"Code\"")),
        Arguments.of(
            "a2lsbi00NzEx",
            List.of(
                open(encodes),
                "I type \"kiln-4711\" into \"Word\"",
                "I click \"Save\"",
                "I see \"Sent\"")),
        Arguments.of(
            "k1ln",
            List.of(
                open("Hi<input id=p type=password hidden><script>p.value = 'k1' + 'ln'</script>"))),
        Arguments.of(COOKIE, List.of(openWithACookie("<p hidden>" + COOKIE))),
        Arguments.of(
            "YW5uOmtpbG4=",
            List.of(
                open(
                    "Hi<script>const a = btoa('ann:kiln'); console.log(a); fetch('', {headers: {Authorization: 'Basic ' + a}})</script>"))),
        Arguments.of(
            "k1ln",
            List.of(
                open(
                    "<script>fetch('"
                        + json
                        + "').then(r => r.json()).then(() => document.body.append('Hi'))</script>"),
                "I see \"Hi\"")),
        Arguments.of("k1ln", List.of("I open \"" + Rig.SITE.page("Hi") + "#id_token=k1ln\"")),
        Arguments.of(
            "k1ln",
            List.of(
                open("<a href='" + Rig.SITE.url().replace("//", "//ann:k1ln@") + "'>Files</a>"))),
        Arguments.of("other-4711", List.of(open("Hi<p hidden>other-4711"))));
  }

  @ParameterizedTest(name = "{0} {index}")
  @MethodSource("secrets")
  void isKeptWithoutTheSecret(String secret, List<String> steps) throws IOException {
    KnownSecrets ofTheRun = new KnownSecrets();
    ofTheRun.addPassword("other-4711");

    Map<String, String> files =
        filesOf(
            traced(
                new Rig().withVariable("CODE", "glaze-0815"),
                scenario -> scenario.shareSecrets(ofTheRun),
                steps.toArray(String[]::new)));

    assertThat(files.get("trace.trace")).contains("frame-snapshot");
    assertThat(files.toString()).contains(KnownSecrets.MASK).doesNotContain(secret);
  }

  @Test
  void ofASignedInScenarioHasItsStylesAndWhatWasTypedAndNoSavedSession(@TempDir Path folder)
      throws IOException {
    String style =
        Rig.SITE.serve(
            "/traced.css", request -> new Site.Reply(200, "text/css", "h1 {color: teal}"));
    String page =
        "<link rel=stylesheet href='%s'>%s<script>sessionStorage.a = localStorage.b = 'k1' + 'ln'</script>"
            .formatted(style, SAVE);
    Files.writeString(
        folder.resolve("own.steps"),
        """
        Feature: Own
          @session
          Scenario: I am in
            Given %s
            And I type "kiln-4711" into "Word"
            Then I see "Mugs"
        """
            .formatted(openWithACookie(page)));
    Rig rig = new Rig().in(folder);

    for (String how : List.of("signing in", "taking the session up")) {
      Map<String, String> files =
          filesOf(traced(rig, scenario -> {}, "I am in", "I type \"blue glaze\" into \"Note\""));

      assertThat(files.toString())
          .as(how)
          .contains("color: teal", "\"__playwright_value_\":\"blue glaze\"")
          .doesNotContain("kiln-4711", "k1ln", COOKIE);
    }
  }

  static Stream<Arguments> reasons() {
    return Stream.of(
        Arguments.of("cukesight.mask is set", new Rig().with("mask", ".iban"), List.of(open(SAVE))),
        Arguments.of(
            "the page has a masked part",
            new Rig(),
            List.of(open("Hi<p hidden data-cukesight-mask>DE02"))),
        Arguments.of(
            "a secret in several parts",
            new Rig(),
            List.of(open(SAVE + "<p><b>kiln-</b>4711"), "I type \"kiln-4711\" into \"Word\"")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("reasons")
  void isWithheldWithTheReason(String reason, Rig rig, List<String> steps) {
    assertWithheld(traced(rig, scenario -> {}, steps.toArray(String[]::new)), reason);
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

  private static Map<String, String> filesOf(List<Attachment> shown) throws IOException {
    assertThat(shown).singleElement().isInstanceOf(Attachment.Download.class);
    Attachment.Download download = (Attachment.Download) shown.get(0);
    Map<String, String> files = new HashMap<>();
    try (ZipInputStream zip =
        new ZipInputStream(new ByteArrayInputStream(download.bytes().array()))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    }
    return files;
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
