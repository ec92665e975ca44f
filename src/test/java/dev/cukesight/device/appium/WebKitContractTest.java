package dev.cukesight.device.appium;

import org.junit.jupiter.api.Tag;

@Tag("slow")
class WebKitContractTest extends WebDriverContract {
  WebKitContractTest() {
    super("webkit");
  }
}
