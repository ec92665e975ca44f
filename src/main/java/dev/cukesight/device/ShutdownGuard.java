package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.concurrent.locks.LockSupport;
import org.apiguardian.api.API;

/**
 * Holds scenarios and prompts back while a process that was stopped, as by Ctrl-C, closes its
 * devices and writes its reports. A step that ran then would say nothing about the app.
 */
@API(status = INTERNAL)
public final class ShutdownGuard {
  private static final Thread NEVER_A_HOOK = new Thread();

  private ShutdownGuard() {}

  /** Never returns once the process has begun to stop. */
  public static void blockIfShuttingDown() {
    try {
      Runtime.getRuntime().removeShutdownHook(NEVER_A_HOOK);
    } catch (IllegalStateException stopping) {
      while (true) {
        LockSupport.park();
      }
    }
  }
}
