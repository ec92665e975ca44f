package dev.cukesight.device.harmony;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.Connection;
import java.util.List;
import org.apiguardian.api.API;

/** The way to HarmonyOS phones. */
@API(status = INTERNAL)
public final class Harmony {
  private Harmony() {}

  /**
   * The ids of the phones that are ready: one at least.
   *
   * @throws StepUndecided naming the fix, when there is no hdc or no such phone
   */
  public static List<String> targets(Connection connection) {
    return new Hdc(connection.server(), Hdc.PATIENCE).targets();
  }
}
