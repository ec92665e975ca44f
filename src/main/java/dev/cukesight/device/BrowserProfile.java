package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.Viewport;
import org.apiguardian.api.API;

/** The size, touch support and user agent of a browser. One pixel is one point. */
@API(status = INTERNAL)
public record BrowserProfile(int width, int height, boolean hasTouch, String userAgent) {
  public static final BrowserProfile DESKTOP = ofSize(1280, 720);
  public static final BrowserProfile MOBILE = ofSize(390, 844);
  public static final BrowserProfile ANDROID =
      new BrowserProfile(
          412,
          915,
          true,
          "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36");
  public static final BrowserProfile IOS =
      new BrowserProfile(
          390,
          844,
          true,
          "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1");

  private static final int WIDEST_PHONE = 500;

  public BrowserProfile withSize(Viewport size) {
    return new BrowserProfile(size.width(), size.height(), hasTouch, userAgent);
  }

  /** A profile of that size, with touch if it is as narrow as a phone. */
  public static BrowserProfile ofSize(int width, int height) {
    return new BrowserProfile(width, height, width <= WIDEST_PHONE, "");
  }
}
