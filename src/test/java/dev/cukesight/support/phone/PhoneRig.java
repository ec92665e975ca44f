package dev.cukesight.support.phone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.Loan;
import dev.cukesight.device.Profile;
import dev.cukesight.device.appium.Appium;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.settings.Connection;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.support.Rig;

/** Runs sentences through the real client classes, on a scripted phone or on captures. */
public final class PhoneRig implements AutoCloseable {
  private final PhoneEndpoint endpoint;
  private final Rig rig = new Rig();

  public PhoneRig(Handset handset) {
    endpoint = new PhoneEndpoint(handset);
    with("appium-url", endpoint.url()).with("app", PhoneEndpoint.APP);
    rig.with("reports", "target/phone-reports")
        .with("device", endpoint.device())
        .using(
            (name, locality) -> {
              Settings settings = rig.settings();
              DeviceSettings device = settings.device(name);
              Connection connection = device.connection().orElseThrow();
              return Appium.open(
                  new Loan(
                      device.title(),
                      device.baseUrl(),
                      connection,
                      connection.ids().get(0),
                      Profile.MOBILE,
                      locality,
                      settings));
            });
  }

  /** One of the device's own settings, such as "app". */
  public PhoneRig with(String key, String value) {
    rig.with("device." + endpoint.device() + "." + key, value);
    return this;
  }

  public PhoneEndpoint endpoint() {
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

  /** One scenario, which must end so at its last step. */
  public void ends(Outcome outcome, String message, String... steps) {
    run(steps).endedAt(steps[steps.length - 1], outcome, message);
  }

  @Override
  public void close() {
    endpoint.close();
  }
}
