package dev.cukesight.support.phone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.appium.AppiumDevices;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.support.Rig;

/** Runs sentences through the real client classes, on a scripted phone or on captures. */
public final class PhoneRig implements AutoCloseable {
  private final FakeAppiumServer endpoint;
  private final Rig rig = new Rig();

  public PhoneRig(FakePhone handset) {
    endpoint = new FakeAppiumServer(handset);
    with("appium-url", endpoint.url()).with("app", FakeAppiumServer.APP);
    rig.with("reports", "target/phone-reports")
        .with("device", endpoint.device())
        .using(
            (name, locality) -> {
              Settings settings = rig.settings();
              DeviceSettings device = settings.device(name);
              DeviceConnection connection = device.connection().orElseThrow();
              return AppiumDevices.open(
                  new DeviceConfig(
                      device.title(),
                      device.baseUrl(),
                      connection,
                      connection.ids().get(0),
                      BrowserProfile.MOBILE,
                      locality,
                      settings));
            });
  }

  /** One of the device's own settings, such as "app". */
  public PhoneRig with(String key, String value) {
    rig.with("device." + endpoint.device() + "." + key, value);
    return this;
  }

  public FakeAppiumServer endpoint() {
    return endpoint;
  }

  public Rig rig() {
    return rig;
  }

  /** One scenario, which must send nothing that the real driver lacks, and must end its session. */
  public Rig.Result run(String... steps) {
    Rig.Result result = rig.run(steps);
    assertThat(endpoint.rejected()).as(result.message()).isEmpty();
    assertThat(endpoint.isInUse()).as("a session is left open").isFalse();
    return result;
  }

  /** One scenario, which must have that outcome at its last step. */
  public void ends(Outcome outcome, String message, String... steps) {
    run(steps).endedAt(steps[steps.length - 1], outcome, message);
  }

  @Override
  public void close() {
    endpoint.close();
  }
}
