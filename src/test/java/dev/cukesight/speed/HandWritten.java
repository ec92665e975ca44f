package dev.cukesight.speed;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Playwright alone, with a new context for each journey and a screenshot file for each step. It
 * prints a line for each journey: its id, its time, and the times of its steps.
 */
public final class HandWritten {
  private HandWritten() {}

  /** Takes the journeys' ids. The rest is in system properties: see {@link HandWrittenRun}. */
  public static void main(String[] ids) {
    try (Playwright playwright = playwright()) {
      Browser browser =
          launch(
              playwright,
              Path.of(System.getProperty("browser")),
              List.of(System.getProperty("switches").split(" ")));
      for (String id : ids) {
        run(App.valueOf(System.getProperty("app")).journey(id), browser);
      }
    }
  }

  static Playwright playwright() {
    return Playwright.create(
        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  }

  static Browser launch(Playwright playwright, Path executable, List<String> switches) {
    return playwright
        .chromium()
        .launch(new BrowserType.LaunchOptions().setExecutablePath(executable).setArgs(switches));
  }

  private static void run(Journey journey, Browser browser) {
    List<String> times = new ArrayList<>();
    long start = System.nanoTime();
    try (Page page =
        browser.newPage(new Browser.NewPageOptions().setBaseURL(System.getProperty("url")))) {
      for (Step step : journey.steps()) {
        long stepStart = System.nanoTime();
        step.run(page);
        Path picture = Path.of("reports", journey.id() + "-" + times.size() + ".png");
        page.screenshot(new Page.ScreenshotOptions().setPath(picture));
        times.add(millisSince(stepStart));
      }
    }
    System.out.println(
        String.join("\t", "timing", journey.id(), millisSince(start), String.join("\t", times)));
  }

  private static String millisSince(long start) {
    return String.valueOf((System.nanoTime() - start) / 1e6);
  }
}
