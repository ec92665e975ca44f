package dev.cukesight.glue;

import java.util.concurrent.locks.LockSupport;

/**
 * Holds scenarios back while a process that was stopped, as by Ctrl-C, closes its devices and
 * writes its reports. A step that ran then would say nothing about the app.
 */
final class ShutdownGuard {
  private static final Thread NEVER_A_HOOK = new Thread();

  private ShutdownGuard() {}

  /** Never returns once the process has begun to stop. */
  static void blockIfShuttingDown() {
    try {
      Runtime.getRuntime().removeShutdownHook(NEVER_A_HOOK);
    } catch (IllegalStateException stopping) {
      while (true) {
        LockSupport.park();
      }
    }
  }
}
