package dev.cukesight.device.playwright;

import com.microsoft.playwright.impl.driver.Driver;
import dev.cukesight.device.Executables;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.store.ClasspathResources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.text.StringSubstitutor;

/** Finds the browser to drive: the named one, an installed one, or Playwright's own download. */
final class BrowserFinder {
  private static final Duration LONGEST_DOWNLOAD = Duration.ofMinutes(5);

  /** Without this, starting Playwright downloads three browsers, and fails where it cannot. */
  static final Map<String, String> NO_DOWNLOAD = Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1");

  private static boolean downloadFailed;

  private BrowserFinder() {}

  /** Empty when no browser is installed, which leaves Playwright's own. */
  static Optional<Path> installed(String named) {
    if (named.isEmpty()) {
      // Unlike the map of all variables, this ignores case on Windows, where Git Bash changes it.
      StringSubstitutor variables = new StringSubstitutor(name -> System.getenv(name));
      return ClasspathResources.lines(BrowserFinder.class, "usual-browsers.txt").stream()
          .map(variables::replace)
          .flatMap(browser -> Executables.onPath(browser).stream())
          .findFirst();
    }
    Optional<Path> found =
        Executables.firstOf(Stream.of(Path.of(named))).or(() -> Executables.onPath(named));
    if (found.isEmpty()) {
      throw missing("cukesight.browser names " + named + ", which is not a program");
    }
    return found;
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
      driver.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
      System.err.println("No browser is installed. Downloading Playwright's Chromium...");
      Process install = driver.start();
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
}
