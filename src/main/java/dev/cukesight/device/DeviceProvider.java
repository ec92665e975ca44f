package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.LocaleSettings;
import java.util.List;
import org.apiguardian.api.API;

/** Lends devices to one scenario. */
@FunctionalInterface
@API(status = INTERNAL)
public interface DeviceProvider {
  /** A device in a fresh state, which the caller closes. */
  Device open(String name, LocaleSettings locality);

  /** Announces the devices that the scenario's steps name, before any is opened. */
  default void expect(List<String> names) {}

  /** Returns the devices to the pool, once they are closed. */
  default void close() {}
}
