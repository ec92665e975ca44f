package dev.cukesight.glue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Gestures;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Site;
import dev.cukesight.vision.ColourHistogram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class PasswordPitfallTest {
  private static final String[] PASSWORDS = {
    "hunter2", "goal-9pw", "row-7pw", "team-5pw", "cell-3pw", "skip-1pw", "tagged-8pw"
  };
  private static final Pattern BASE64 = Pattern.compile("\"(?:data|body)\": ?\"([\\w+/=]{8,}+)\"");
  private static final Box FIELD = new Box(14, 13, 100, 10);
  private static final Box ECHO = new Box(46, 104, 40, 10);

  /** Only the page says that "Key" is a password field. */
  private static final String PAGE =
      """
      <input id=k type=password aria-label=Key style='width:200px'>
      <button onclick='k.type = `text`'>Show</button>
      <button onclick='const v = k.value; p.innerHTML = `Not <b>${v.slice(0, 3)}</b>${v.slice(3)}`;
        history.pushState(0, ``, `?p=${v}`); console.error(v); alert(v.toUpperCase())'>Enter</button>
      <p id=p style='position:absolute; top:100px; margin:0'></p>\
      """;

  private static final String FEATURE =
      """
      Feature: Passwords
        Background:
          Given I open "/"

        Scenario: Before hunter2 is known
          Then I do not see "hunter2"

        Scenario: Shown
          When I start recording "shown"
          And I type "hunter2" into "Key"
          And I click "Show"
          And I click "Enter"
          Then I see "Not hunter2"
          And the page looks tidy
          And I stop recording
          And there are no console errors

        Scenario: Goal
          When I get in with the password "goal-9pw"
          Then I see "Not goal-9pw"

        Scenario Outline: With <word>
          When I unlock with "team-5pw"
          And I fill in the following:
            | Key | cell-3pw |
          And I type "<word>" into "Key"

          Examples:
            | word    |
            | row-7pw |

        Scenario: 1 test passed
          When I type "passed" into "Password"
          And I type "skip-1pw" into "PIN"
          And I type "1" into "PIN"

        @never
        Scenario: Left out
          When I type "tagged-8pw" into "Password"
      """;

  @Test
  void aTypedPasswordIsInNoPromptCacheRecordingLogScreenshotOrReport(@TempDir Path folder)
      throws Exception {
    Files.writeString(
        folder.resolve("team.steps"),
        "Feature: Steps\nScenario: I unlock with \"<key>\"\nWhen I type \"<key>\" into \"Key\"\n");
    List<String> onDiskMeanwhile = new CopyOnWriteArrayList<>();
    try (Site site = new Site();
        Endpoint model =
            new Endpoint(
                request -> {
                  onDiskMeanwhile.add(writtenIn(folder));
                  return answer(request);
                })) {
      Launched run =
          Launched.feature(
                  folder,
                  FEATURE,
                  "--tags=not @never",
                  "-Dcukesight.base-url=" + site.page(PAGE),
                  "-Dcukesight.timeout=1s",
                  "-Dcukesight.cache.mode=read-write",
                  "-Dcukesight.model=scripted",
                  "-Dcukesight.model.url=" + model.url())
              .exited(1);

      assertThat(run.output()).contains("5 scenarios: 3 passed, 2 failed");
      String written = writtenIn(folder);
      assertThat(written)
          .contains("index.html", "junit.xml", "messages.ndjson", "recording.json", "actions");
      assertThat(onDiskMeanwhile).hasSize(2);
      assertThat(written + onDiskMeanwhile + model.requests).doesNotContainIgnoringCase(PASSWORDS);

      Launched.Scenario common = run.scenario("1 test passed");
      assertThat(common.statuses()).containsExactly("failed", "skipped", "skipped");
      assertThat(common.last().text()).isEqualTo("I type \"[•••]\" into \"PIN\"");

      List<Launched.Step> shown = run.scenario("Shown").steps();
      assertThat(shown.get(4).status()).isEqualTo("passed");
      assertThat(isBlack(shown.get(1).pictures().get(0), FIELD)).isFalse();
      for (byte[] picture :
          List.of(shown.get(3).pictures().get(0), model.requests.get(0).images().get(0))) {
        assertThat(isBlack(picture, FIELD)).isTrue();
        assertThat(isBlack(picture, ECHO)).isTrue();
      }
      assertThat(run.reports().resolve("index.html"))
          .content(UTF_8)
          .contains(
              "images/"
                  + new Screenshot(shown.get(3).pictures().get(0), 1).digest().substring(0, 20));
    }
  }

  private static Site.Reply answer(Endpoint.Request request) {
    if (!Gestures.asksForGestures(request)) {
      return Endpoint.verdicts(request, claim -> !Endpoint.isControl(claim));
    }
    return Gestures.act(
        request, "type | field \"Key\" | ${secret:password-1}", "click | button \"Enter\"");
  }

  /** The name and content of every file but the feature, with its attachments decoded. */
  static String writtenIn(Path folder) throws IOException {
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file :
          files.filter(Files::isRegularFile).filter(f -> !f.endsWith("test.feature")).toList()) {
        String text = new String(Files.readAllBytes(file), UTF_8);
        texts.add(file + "\n" + text);
        if (file.toString().endsWith(".zip")) {
          try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
              texts.add(new String(zip.readAllBytes(), UTF_8));
            }
          }
        }
        texts.add(
            BASE64
                .matcher(text)
                .results()
                .filter(found -> found.group(1).length() % 4 == 0)
                .map(found -> new String(Base64.getMimeDecoder().decode(found.group(1)), UTF_8))
                .collect(joining("\n")));
      }
    }
    return String.join("\n", texts);
  }

  private static boolean isBlack(byte[] png, Box box) {
    return new ColourHistogram(new Screenshot(png, 1), box).is(Colour.BLACK) == Truth.TRUE;
  }
}
