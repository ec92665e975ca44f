package dev.cukesight.device.playwright;

import java.nio.file.Path;
import java.util.List;

/** The browser and the flags that the product uses, for a benchmark's peers to use too. */
public final class ProductBrowserOptions {
  private ProductBrowserOptions() {}

  public static Path executable() {
    return BrowserFinder.installed(System.getProperty("cukesight.browser", ""))
        .orElseThrow(() -> new AssertionError("The benchmark needs an installed Chromium."));
  }

  public static List<String> switches() {
    return RunningBrowser.LAUNCH_FLAGS;
  }
}
