package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** A setting that stops the run. The message names the setting and the fix. */
@API(status = INTERNAL)
public final class SettingsException extends RuntimeException {
  public SettingsException(String message) {
    super(message, null, false, false);
  }
}
