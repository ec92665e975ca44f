package dev.cukesight.device.page;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * How a driver runs scripts in the frames of a tab.
 *
 * @param <F> a frame, with a working {@code equals}
 */
@API(status = INTERNAL)
public interface FrameDriver<F> {
  PageScripts scripts();

  F top();

  /**
   * Calls a JavaScript function with the arguments as one array, and returns its text. That is
   * "null" when an alert cut it short, and has been answered.
   */
  String evaluate(F frame, String function, List<?> arguments);

  /** Empty while the iframe has no document to read. */
  Optional<F> contentOf(F frame, String iframeId);

  /** False for one that is known to have gone. */
  boolean isAttached(F frame);

  /** Whether the error says that the page moved on while it was being asked something. */
  boolean isStale(RuntimeException error);
}
