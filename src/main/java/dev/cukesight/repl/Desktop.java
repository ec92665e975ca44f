package dev.cukesight.repl;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.Settings;
import java.io.Console;
import org.apache.commons.lang3.SystemUtils;
import org.apiguardian.api.API;

/** What this process has of a person's desktop. */
@API(status = INTERNAL)
public final class Desktop {
  private Desktop() {}

  /** Whether a person can answer. A CI job may have a terminal, with nobody at it. */
  @SuppressWarnings("SystemConsoleNull") // It is null before Java 22.
  public static boolean hasATerminal() {
    Console console = System.console();
    return console != null && isATerminal(console) && variable("CI").matches("(?i)|false|0");
  }

  /** From Java 22 on, a process has a console even if its streams are redirected. */
  private static boolean isATerminal(Console console) {
    try {
      return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  /** Whether a window that opens here can be seen. */
  public static boolean hasADisplay() {
    return (SystemUtils.IS_OS_MAC || SystemUtils.IS_OS_WINDOWS)
        ? variable("SSH_CONNECTION").isEmpty()
        : !(variable("DISPLAY") + variable("WAYLAND_DISPLAY")).isEmpty();
  }

  /** Whether a person can see the device, and so may use it by hand. */
  static boolean showsTheDevice(Settings settings) {
    return !settings.headless()
        || settings
            .device(settings.defaultDevice())
            .connection()
            .filter(to -> to.platform().isAPhone())
            .isPresent();
  }

  private static String variable(String name) {
    return System.getenv().getOrDefault(name, "");
  }
}
