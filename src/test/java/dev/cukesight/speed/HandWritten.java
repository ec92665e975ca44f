package dev.cukesight.speed;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.cukesight.device.playwright.ProductBrowserOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The limit: Playwright alone, with a new context for each flow and a screenshot file for each
 * step.
 */
public final class HandWritten {
  private HandWritten() {}

  /** The shop's address, and then the flows. */
  public static void main(String[] arguments) {
    try (Playwright playwright =
        Playwright.create(
            new Playwright.CreateOptions()
                .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))) {
      Browser browser =
          playwright
              .chromium()
              .launch(
                  new BrowserType.LaunchOptions()
                      .setExecutablePath(ProductBrowserOptions.executable())
                      .setArgs(ProductBrowserOptions.switches()));
      int pictures = 0;
      for (String name : List.of(arguments).subList(1, arguments.length)) {
        long start = System.nanoTime();
        try (Page page = browser.newPage(new Browser.NewPageOptions().setBaseURL(arguments[0]))) {
          for (Flow.Step step : Flow.valueOf(name).steps()) {
            step.byHand().accept(page);
            page.screenshot(
                new Page.ScreenshotOptions().setPath(Path.of("reports", pictures++ + ".png")));
          }
        }
        System.out.println("timing\t" + name + "\t" + (System.nanoTime() - start) / 1e6);
      }
    }
  }
}
