package dev.cukesight.device.appium;

import dev.cukesight.evidence.StepUndecided;
import java.lang.module.ModuleDescriptor.Version;
import org.openqa.selenium.BuildInfo;

/** Appium's client starts no session with an older Selenium, such as Spring Boot 3 chooses. */
final class SeleniumVersion {
  private static final String OLDEST = "4.42";

  private SeleniumVersion() {}

  static void require(String device) {
    String version = new BuildInfo().getReleaseLabel();
    if (version.matches("\\d.*") && Version.parse(version).compareTo(Version.parse(OLDEST)) < 0) {
      throw new StepUndecided(
          "Could not start %s, which needs Selenium %s or later.".formatted(device, OLDEST),
          "this project has Selenium " + version,
          "raise the version of selenium-bom. Under Spring Boot, set the property selenium.version to 4.53.0.");
    }
  }
}
