package dev.cukesight.device.playwright;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.microsoft.playwright.impl.driver.Driver;
import org.apiguardian.api.API;

/**
 * Playwright's driver, which each process has to unpack from its jar before a browser can start.
 */
@API(status = INTERNAL)
public final class DriverUnpacker {
  private DriverUnpacker() {}

  /** Starts nothing, and downloads nothing. */
  public static void unpack() {
    Driver.ensureDriverInstalled(BrowserFinder.NO_DOWNLOAD, false);
  }
}
