package dev.cukesight.device.playwright;

import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.settings.Settings;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Processes;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** With -Dremote=true, the example suite runs through the server too. */
@Tag("slow")
class RemoteBrowserTest {
  private static final String PAGE =
      "<label>Photo <input type=file onchange='this.files[0].text().then(text => document.body.append(` ${text}`))'></label><a download=report.csv href='data:text/csv,a'>Export</a>";

  @TempDir Path folder;

  @Test
  void stepsRunOnAServerAndGoOnOnceItIsBack() throws IOException {
    String address = Site.deadUrl();
    Files.writeString(folder.resolve("note.txt"), "From this machine");
    PlaywrightServer server = PlaywrightServer.start(address);
    try (server;
        KillableBrowsers own = at(server.url())) {
      own.rig
          .in(folder)
          .on(
              PAGE,
              "I attach \"note.txt\" to \"Photo\"",
              "I see \"From this machine\"",
              "I download \"Export\"",
              "\"report.csv\" is downloaded")
          .passed();
      assertThat(server.process().children()).isNotEmpty();
      assertThat(own.drivers().get(0).children()).isEmpty();

      server.close();
      Rig.Result down =
          own.rig
              .run("I wait")
              .endedAt(
                  "I wait",
                  UNDECIDED,
                  "the Playwright server at "
                      + address.replace("http", "ws")
                      + " could not be reached");
      assertThat(down.message()).doesNotContain(PlaywrightServer.TOKEN);

      try (PlaywrightServer again = PlaywrightServer.start(address)) {
        own.rig.on(PAGE, "I see \"Export\"").passed();
      }
    }
  }

  /** The refusal is scripted, in the words of Playwright's server. */
  @Test
  void anotherVersionIsNamedAndNoTokenIs() {
    try (Site site = new Site()) {
      site.serve(
          "/",
          request ->
              new Site.Reply(
                  428,
                  "text/plain",
                  "║ Playwright version mismatch: ║\n║   - server version: v1.40 ║\n║   - client version: v1.64 ║"));
      try (KillableBrowsers own =
          at(site.url().replace("http://", "ws://me:hunter22@") + "/s3cret?key=t0ken")) {
        assertThat(
                own.rig
                    .run("I wait")
                    .endedAt(
                        "I wait",
                        UNDECIDED,
                        "has version 1.40, and Cukesight has 1.64",
                        "npx playwright@1.64")
                    .message())
            .doesNotContain("hunter22", "s3cret", "t0ken");
      }
    }
  }

  @Test
  void aTokenIsHiddenHoweverItIsQuoted() {
    Settings settings =
        new Rig()
            .with("browser.url", "wss://me:hunter22@browsers.example/s3cret?key=t0ken%2F1")
            .settings();
    assertThat(
            settings.toString()
                + settings
                    .browserServer()
                    .orElseThrow()
                    .redact(
                        "wss://browsers.example/s3cret 401: no t0ken/1 or t0ken%2F1 for hunter22"))
        .contains("wss://browsers.example 401")
        .doesNotContain("hunter22", "s3cret", "t0ken");
    assertThatThrownBy(() -> new Rig().with("browser.url", "browsers.example/s3cret").settings())
        .hasMessageContaining("such as ws://")
        .hasMessageNotContaining("s3cret");
  }

  @Test
  @EnabledIfSystemProperty(named = "remote", matches = "true")
  void theExampleSuiteAndTheDoctorPass() throws Exception {
    FileUtils.copyDirectory(new File("features"), folder.resolve("features").toFile());
    try (PlaywrightServer server = PlaywrightServer.start(Site.deadUrl())) {
      String url = "-Dcukesight.browser.url=" + server.url();
      String browser = "-Dcukesight.browser=" + PlaywrightServer.browser();
      assertThat(Launched.cli(folder, "doctor", url, browser).exited(0).output())
          .containsPattern("browser: Chromium \\S+ at ws://127")
          .doesNotContain(PlaywrightServer.TOKEN);
      Launched run =
          Launched.cli(folder, "run", "features", url, browser, "-Dcukesight.threads=2").exited(0);
      System.out.println(run.output());
      assertThat(run.scenarios()).hasSizeGreaterThan(5).allMatch(Launched.Scenario::passed);
      assertThat(FileUtils.listFiles(run.reports().toFile(), null, true))
          .allSatisfy(
              file ->
                  assertThat(file)
                      .content(StandardCharsets.ISO_8859_1)
                      .doesNotContain(PlaywrightServer.TOKEN));
      Processes.await(
          "the server's browsers to close", () -> server.process().children().findAny().isEmpty());
    }
  }

  private static KillableBrowsers at(String url) {
    return new KillableBrowsers(
        new Rig()
            .with("timeout", "3s")
            .with("browser.url", url)
            .with("browser", PlaywrightServer.browser()));
  }
}
