package dev.cukesight.device.appium;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.Gesture;
import dev.cukesight.store.DaemonThreads;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.SelfSignedSite;
import dev.cukesight.support.Site;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Firefox and WebKit as a user starts and stops them. */
@Tag("slow")
class WebDriverBrowsersTest {
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

  @TempDir Path folder;

  @Test
  void theExampleFeaturesPassOnBothAndEachHasAColumn() throws Exception {
    Browsers.require("firefox");
    Browsers.require("webkit");
    Stream<String> features =
        Stream.of("cart", "checkout", "signing-in")
            .map(name -> Path.of("features", name + ".feature").toAbsolutePath().toString());
    String[] arguments =
        Stream.concat(
                Stream.of("run", "-Dcukesight.device=firefox,webkit", "-Dcukesight.timeout=20s"),
                features)
            .toArray(String[]::new);

    Launched run = Launched.cli(folder, arguments).exited(0);

    assertThat(run.output())
        .contains("8 passed", "Firefox: passed\nWebKit: passed")
        .doesNotContain("emulated");
    assertThat(run.reports().resolve("index.html"))
        .content()
        .contains("href=\"firefox/index.html\"", "href=\"webkit/index.html\"");
  }

  @Test
  void aMissingBrowserIsOneMessageThatSaysHowToInstallIt() throws Exception {
    Files.writeString(
        folder.resolve("a.feature"),
        "Feature: F\n Scenario: A\n  Given I open \"/\"\n Scenario: B\n  Given I open \"/\"");
    List<String> command = new ArrayList<>(List.of("env", "PATH=" + folder));
    command.addAll(Launched.commandLine("run", "a.feature", "-Dcukesight.device=webkit"));

    assertThat(Launched.process(folder, folder, command).exited(2).output())
        .containsOnlyOnce("the PATH has no WebKitWebDriver and no Xvfb")
        .containsOnlyOnce("apt install webkit2gtk-driver xvfb")
        .contains("0 passed, 0 failed, 2 undecided");
  }

  @Test
  void aStoppedRunLeavesNoProcessAndNoProfile() throws Exception {
    Browsers.require("firefox");
    Browsers.require("webkit");
    CountDownLatch opened = new CountDownLatch(2);
    String page =
        Rig.SITE.serve(
            "/stopped",
            request -> {
              opened.countDown();
              return new Site.Reply(200, "text/html", "Hello");
            });
    Files.writeString(
        folder.resolve("a.feature"),
        """
        Feature: F
          Scenario: S
            Given I am on Firefox
            And I open "%1$s"
            And I am on WebKit
            And I open "%1$s"
            Then I see "Goodbye"
        """
            .formatted(page));
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    List<String> command =
        new ArrayList<>(Launched.commandLine("run", "a.feature", "-Dcukesight.timeout=5m"));
    command.add(1, "-Djava.io.tmpdir=" + temporary);
    Path output = folder.resolve("output.txt");
    Process run = Launched.builder(folder, command).redirectOutput(output.toFile()).start();
    List<ProcessHandle> started;
    try {
      assertThat(opened.await(LONGEST_WAIT.toSeconds(), TimeUnit.SECONDS))
          .as(Files.readString(output))
          .isTrue();
      started = run.descendants().toList();
      assertThat(temporary).isDirectoryContaining("glob:**/cukesight-browser*");
    } finally {
      run.destroy();
    }

    assertThat(run.waitFor(LONGEST_WAIT.toSeconds(), TimeUnit.SECONDS)).isTrue();
    assertThat(started).hasSizeGreaterThan(4).allMatch(each -> each.info().command().isEmpty());
    assertThat(temporary).isDirectoryNotContaining("glob:**/cukesight-browser*");
  }

  @Test
  void firefoxTakesTheLocaleAndTheProxyAndAsksItForNothingOfItsOwn() throws Exception {
    List<String> asked = new CopyOnWriteArrayList<>();
    String page = Site.deadUrl() + "/";
    try (ServerSocket proxy = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
      DaemonThreads.named("proxy").newThread(() -> answerAll(proxy, asked)).start();
      try (Device firefox =
          Browsers.open(
              "firefox", "locale=de-DE", "proxy=http://127.0.0.1:" + proxy.getLocalPort())) {
        firefox.perform(new Gesture.Navigate(page));

        assertThat(firefox.readScreen().elements())
            .anyMatch(each -> each.text().equals("de-DE 1,5"));
      }
    }
    assertThat(asked).isNotEmpty().allMatch(line -> line.startsWith("GET " + page));
  }

  private static void answerAll(ServerSocket proxy, List<String> asked) {
    String reply =
        "HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<script>document.write(navigator.language, ' ', 1.5.toLocaleString())</script>";
    while (!proxy.isClosed()) {
      try (Socket client = proxy.accept()) {
        BufferedReader request =
            new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8));
        request.lines().takeWhile(line -> !line.isEmpty()).toList().stream()
            .limit(1)
            .forEach(asked::add);
        client.getOutputStream().write(reply.getBytes(UTF_8));
      } catch (IOException | UncheckedIOException closed) {
        // The browser or the test has ended.
      }
    }
  }

  /** WebKit keeps the old page under a dialog of its own, and its driver reports nothing. */
  @Test
  void webKitRefusesAnUntrustedCertificateUnlessItIsToldNotTo() throws Exception {
    try (SelfSignedSite site = SelfSignedSite.start(folder)) {
      try (Device strict = Browsers.open("webkit")) {
        strict.perform(new Gesture.Navigate(Rig.SITE.page("Old")));

        assertThatThrownBy(() -> strict.perform(new Gesture.Navigate(site.url())))
            .hasMessageContaining("ignore-certificate-errors");
        assertThatThrownBy(strict::readScreen).hasMessageContaining("Could not reach the app");
      }
      try (Device lenient = Browsers.open("webkit", "ignore-certificate-errors=true")) {
        lenient.perform(new Gesture.Navigate(site.url()));

        assertThat(lenient.events()).containsExactly(new DeviceEvent.ErrorStatus(404));
      }
    }
  }

  /** This is Safari's path too. */
  @Test
  void byPlainWebDriverAnAbsenceIsUndecidedUntilAnActionHasBeenWatched() {
    try (LocalDriver grid = LocalDriver.start(Browsers.config("webkit"))) {
      String url = "device.webkit.webdriver-url=" + grid.address();
      String page = Rig.SITE.page(Pages.LOG + "<button onclick='say(`Saved`)'>Save</button>");
      new Rig()
          .with("timeout", "3s")
          .using(
              (name, locality) -> Browsers.open("webkit", url, "timeout=20s", "base-url=" + page))
          .expectSteps(
              """
              PASSED I reload the page
              PASSED I see "Ready"
              UNDECIDED I do not see "Error"
              PASSED I click "Save"
              PASSED I see "Saved"
              PASSED I do not see "Error"
              UNDECIDED there are no console errors
              """);
    }
  }
}
