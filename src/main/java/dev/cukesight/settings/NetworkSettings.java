package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * How the browser reaches the app.
 *
 * @param proxy empty for none
 * @param proxyBypass hosts to reach directly, separated by commas
 */
@API(status = INTERNAL)
public record NetworkSettings(String proxy, String proxyBypass, boolean anyCertificate) {
  /** The keys that are set, for the message of a device that cannot apply them. */
  public List<String> keysInUse() {
    return Stream.of(SettingKey.PROXY, SettingKey.IGNORE_CERTIFICATE_ERRORS)
        .filter(key -> key == SettingKey.PROXY ? !proxy.isEmpty() : anyCertificate)
        .map(key -> key.fullName)
        .toList();
  }
}
