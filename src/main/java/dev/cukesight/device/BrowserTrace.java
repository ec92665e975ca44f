package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.ByteBuffer;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/**
 * A browser's own record of what it was asked and what it showed. No trouble with it ever fails a
 * step.
 */
@API(status = INTERNAL)
public interface BrowserTrace {
  /** What a trace came to. */
  sealed interface TraceResult {}

  /** A zip for Playwright's trace viewer. */
  record Kept(ByteBuffer zip) implements TraceResult {}

  /** The reason completes "There is no trace, as". */
  record Withheld(String reason) implements TraceResult {}

  /** What follows is listed under that title. */
  void section(String title);

  /** Stops it, and keeps nothing. */
  void discard();

  /**
   * Stops it. It is withheld if it has anything that looks like a credential, or a text that the
   * test refuses.
   */
  TraceResult finish(Predicate<String> hasASecret);
}
