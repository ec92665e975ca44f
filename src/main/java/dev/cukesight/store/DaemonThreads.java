package dev.cukesight.store;

import java.util.concurrent.ThreadFactory;
import org.apiguardian.api.API;

/** Threads that do not keep the JVM running. */
@API(status = API.Status.INTERNAL)
public final class DaemonThreads {
  private DaemonThreads() {}

  public static ThreadFactory named(String name) {
    return task -> {
      Thread thread = new Thread(task, name);
      thread.setDaemon(true);
      return thread;
    };
  }
}
