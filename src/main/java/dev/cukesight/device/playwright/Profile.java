package dev.cukesight.device.playwright;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.microsoft.playwright.Browser;
import org.apiguardian.api.API;

/**
 * The size and manners of a browser context. One pixel is one point, which keeps pictures small.
 */
@API(status = INTERNAL)
public enum Profile {
  DESKTOP(1280, 720, ""),
  MOBILE(390, 844, ""),
  ANDROID(
      412,
      915,
      "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36"),
  IOS(
      390,
      844,
      "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1");

  private final int width;
  private final int height;
  private final String userAgent;

  Profile(int width, int height, String userAgent) {
    this.width = width;
    this.height = height;
    this.userAgent = userAgent;
  }

  boolean hasTouch() {
    return this != DESKTOP;
  }

  Browser.NewContextOptions options() {
    Browser.NewContextOptions options =
        new Browser.NewContextOptions()
            .setViewportSize(width, height)
            .setHasTouch(hasTouch())
            .setIsMobile(hasTouch());
    return userAgent.isEmpty() ? options : options.setUserAgent(userAgent);
  }
}
