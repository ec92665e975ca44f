package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/**
 * The size and manners of a browser context. One pixel is one point, which keeps pictures small.
 */
@API(status = INTERNAL)
public record Profile(int width, int height, boolean hasTouch, String userAgent) {
  public static final Profile DESKTOP = ofSize(1280, 720);
  public static final Profile MOBILE = ofSize(390, 844);
  public static final Profile ANDROID =
      new Profile(
          412,
          915,
          true,
          "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36");
  public static final Profile IOS =
      new Profile(
          390,
          844,
          true,
          "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1");

  private static final int WIDEST_PHONE = 500;

  /** One as narrow as a phone has touch. */
  public static Profile ofSize(int width, int height) {
    return new Profile(width, height, width <= WIDEST_PHONE, "");
  }
}
