package dev.cukesight.device.page;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * How a driver runs scripts in the frames of a tab, and what it knows of their requests.
 *
 * @param <F> a frame, with a working {@code equals}
 */
@API(status = INTERNAL)
public interface FrameDriver<F> {
  PageScripts scripts();

  F top();

  /**
   * Calls a JavaScript function with the arguments as one array, and returns its result as text.
   * The result is "null" if an alert, since answered, cut the call short.
   */
  String evaluate(F frame, String function, List<?> arguments);

  /** The frame that an iframe shows. Empty while the iframe has no document to read. */
  Optional<F> contentOf(F frame, String iframeId);

  /** Whether the error says that the page was replaced during a call. */
  boolean isStale(RuntimeException error);

  /** False for a frame that is known to have gone. */
  default boolean isAttached(F frame) {
    return true;
  }

  /** The requests under way, for a driver that sees them. The page scripts see only some. */
  default PendingRequests pendingRequests() {
    return new PendingRequests(List.of(), false);
  }

  /** Stops counting the requests that are under way as pending. */
  default void forgetRequests() {}

  /** The addresses of the pending requests, and whether one of them is for the tab's next page. */
  record PendingRequests(List<String> addresses, boolean leavingThePage) {}
}
