package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.LocaleSettings;
import dev.cukesight.settings.Settings;
import java.time.Duration;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * All that an adapter needs to open one device for one scenario.
 *
 * @param title the device's name as people write it
 * @param id which of the connection's ids the pool has lent
 * @param profile used only by a browser on a desktop
 */
@API(status = INTERNAL)
public record DeviceConfig(
    String title,
    String baseUrl,
    DeviceConnection connection,
    String id,
    BrowserProfile profile,
    LocaleSettings locality,
    Settings settings) {

  /** The same device, at a driver that has been started for it. */
  public DeviceConfig at(String driver) {
    DeviceConnection local =
        new DeviceConnection(
            connection.platform(),
            driver,
            connection.app(),
            connection.capabilities(),
            connection.ids());
    return new DeviceConfig(title, baseUrl, local, id, profile, locality, settings);
  }

  /** How long a step waits on this device. */
  public Duration timeout() {
    return settings.timeoutOn(Optional.of(connection));
  }
}
