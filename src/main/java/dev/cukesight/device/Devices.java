package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.Locality;
import org.apiguardian.api.API;

/** Lends devices to scenarios. One instance serves all threads. */
@FunctionalInterface
@API(status = INTERNAL)
public interface Devices {
  /** A device in a fresh state, which the caller closes. */
  Device open(String name, Locality locality);
}
