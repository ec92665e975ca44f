package dev.cukesight.device.appium;

import io.appium.java_client.AppiumDriver;
import java.util.Base64;
import org.openqa.selenium.remote.DriverCommand;

/** Takes a screenshot through WebDriver. */
final class WebDriverScreenshots {
  private WebDriverScreenshots() {}

  /**
   * The client's getScreenshotAs spends many times longer on a search for line breaks than on
   * decoding.
   */
  static byte[] png(AppiumDriver driver) {
    String encoded = String.valueOf(driver.execute(DriverCommand.SCREENSHOT).getValue());
    return (encoded.indexOf('\n') < 0 ? Base64.getDecoder() : Base64.getMimeDecoder())
        .decode(encoded);
  }
}
