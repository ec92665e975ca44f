package dev.cukesight.device.appium;

import org.junit.jupiter.api.Tag;

@Tag("slow")
class FirefoxContractTest extends WebDriverContract {
  FirefoxContractTest() {
    super("firefox");
  }
}
