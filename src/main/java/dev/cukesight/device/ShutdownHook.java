package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import org.apiguardian.api.API;

/** Work to be done if the process is stopped, as by Ctrl-C, before this hook is closed. */
@API(status = INTERNAL)
public final class ShutdownHook implements AutoCloseable {
  private final Thread hook;

  /** Refuses while the process is already stopping, so that nothing new is started. */
  public ShutdownHook(Runnable work) {
    hook = new Thread(work, "cukesight-exit");
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException stopping) {
      throw new StepUndecided("The run was stopped.", "", "run it again.");
    }
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException stopping) {
      // The work is under way.
    }
  }
}
