package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.secrets.ScenarioSecrets;
import java.nio.ByteBuffer;
import org.apiguardian.api.API;

/** A browser's own record of its actions and pages. An error in it never fails a step. */
@API(status = INTERNAL)
public interface BrowserTrace {
  /** A finished trace, or the reason why there is none. */
  sealed interface TraceResult {}

  /** A zip for Playwright's trace viewer. */
  record Kept(ByteBuffer zip) implements TraceResult {}

  /** The reason completes "There is no trace, as". */
  record Withheld(String reason) implements TraceResult {}

  /** Lists the actions from now on under a title. */
  void section(String title);

  /** Stops the trace, and keeps nothing. */
  void discard();

  /** Stops the trace, and redacts the secrets and what looks like a credential. */
  TraceResult finish(ScenarioSecrets secrets);
}
