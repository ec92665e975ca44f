package dev.cukesight.device.playwright;

import com.microsoft.playwright.impl.driver.Driver;
import dev.cukesight.evidence.StepUndecided;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the browser to drive: the named one, an installed one, or Playwright's own download. */
final class BrowserFinder {
  private static final List<String> COMMANDS =
      List.of(
          "google-chrome",
          "google-chrome-stable",
          "chromium",
          "chromium-browser",
          "microsoft-edge",
          "microsoft-edge-stable");
  private static final List<String> MAC_APPS =
      List.of("Google Chrome", "Chromium", "Microsoft Edge");
  private static final List<String> WINDOWS_FOLDERS =
      List.of("ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA");
  private static final List<String> WINDOWS_APPS =
      List.of(
          "Google/Chrome/Application/chrome.exe",
          "Chromium/Application/chrome.exe",
          "Microsoft/Edge/Application/msedge.exe");
  private static final Duration LONGEST_DOWNLOAD = Duration.ofMinutes(5);

  /** Without it, starting Playwright downloads three browsers, and fails where it cannot. */
  static final Map<String, String> NO_DOWNLOAD = Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1");

  private static boolean downloadFailed;

  private BrowserFinder() {}

  /** Empty when none is installed, which leaves Playwright's own. */
  static Optional<Path> installed(String named) {
    if (!named.isEmpty()) {
      return Optional.of(
          firstExecutable(Stream.concat(Stream.of(Path.of(named)), onPath(named)))
              .orElseThrow(
                  () -> missing("cukesight.browser names " + named + ", which is not a program")));
    }
    Stream<Path> mac =
        MAC_APPS.stream().map(app -> Path.of("/Applications", app + ".app", "Contents/MacOS", app));
    Stream<Path> windows =
        WINDOWS_APPS.stream()
            .flatMap(
                app ->
                    WINDOWS_FOLDERS.stream()
                        .map(System::getenv)
                        .filter(Objects::nonNull)
                        .map(folder -> Path.of(folder, app)));
    return firstExecutable(
        Stream.of(COMMANDS.stream().flatMap(BrowserFinder::onPath), mac, windows)
            .flatMap(paths -> paths));
  }

  /** Downloads Playwright's Chromium unless it is there already. Of all threads, only one tries. */
  static synchronized void requireDownload(Path executable) {
    if (!Files.exists(executable) && (downloadFailed || !download())) {
      downloadFailed = true;
      throw missing("none is installed, and Playwright's could not be downloaded");
    }
  }

  private static boolean download() {
    try {
      ProcessBuilder driver =
          Driver.ensureDriverInstalled(NO_DOWNLOAD, false).createProcessBuilder();
      driver.command().addAll(List.of("install", "chromium"));
      System.err.println("No browser is installed. Downloading Playwright's Chromium...");
      Process install =
          driver
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      if (!install.waitFor(LONGEST_DOWNLOAD.toSeconds(), TimeUnit.SECONDS)) {
        install.descendants().forEach(ProcessHandle::destroy);
        install.destroy();
        return false;
      }
      return install.exitValue() == 0;
    } catch (IOException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  static StepUndecided missing(String seen) {
    return new StepUndecided(
        BrowserPool.NO_BROWSER,
        seen,
        "install Chrome, Chromium or Edge (bin/setup does), or set cukesight.browser to its executable.");
  }

  private static Stream<Path> onPath(String command) {
    return Stream.of(
            StringUtils.split(Objects.toString(System.getenv("PATH"), ""), File.pathSeparatorChar))
        .map(folder -> Path.of(folder).resolve(command));
  }

  private static Optional<Path> firstExecutable(Stream<Path> paths) {
    return paths.filter(path -> Files.isRegularFile(path) && Files.isExecutable(path)).findFirst();
  }
}
