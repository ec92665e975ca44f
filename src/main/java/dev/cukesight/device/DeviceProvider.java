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

  /** The devices that the scenario's steps name, before any is opened. */
  default void expect(List<String> names) {}

  /** Gives back what was lent, once the devices are closed. */
  default void close() {}
}
