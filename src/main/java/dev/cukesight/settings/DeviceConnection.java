package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apiguardian.api.API;

/**
 * How a device is reached.
 *
 * @param server the address of Appium or of a browser's WebDriver, or for HarmonyOS the hdc
 *     executable; empty for a driver that Cukesight starts
 * @param app a package or bundle id, or the app's file or address; empty for the phone's browser,
 *     or when the capabilities name it
 * @param capabilities a JSON object, which goes over our own capabilities
 * @param ids one for each scenario that the device can run at once: a phone's serial number, or an
 *     empty text where the server chooses
 */
@API(status = INTERNAL)
public record DeviceConnection(
    DevicePlatform platform, String server, String app, String capabilities, List<String> ids) {

  /** Whether the app is named by the id of an installed app, and by no file or address. */
  public boolean appIsAnId() {
    return app.matches("[\\w-]+(\\.[\\w-]+)+")
        && !app.matches("(?i).*\\.(apks?|aab|ipa|zip|hap)")
        && !Files.exists(Path.of(app));
  }

  /** The server, without the user and key that a device cloud's address may hold. */
  public String publicServer() {
    return server.replaceFirst("//.*@", "//").replaceFirst("\\?.*", "");
  }

  @Override
  public String toString() {
    return platform + " at " + publicServer();
  }
}
