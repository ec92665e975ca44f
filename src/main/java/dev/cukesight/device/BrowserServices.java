package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.SetupStep;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** A browser's network, clock, viewport, console, downloads and storage. */
@API(status = INTERNAL)
public interface BrowserServices {
  record Header(String name, String value) {}

  record Response(int status, String body) {}

  /** A signed-in state: cookies and storage. It holds secrets, so it is kept in memory alone. */
  record StoredSession(String state, String tabState, String address) {
    @Override
    public String toString() {
      return "a session";
    }
  }

  /** Sends a request with the browser's cookies, proxy and certificates. */
  Response send(String method, String url, List<Header> headers, String body);

  /** Answers the app's requests from now on. A later stub comes before an earlier one. */
  void stub(SetupStep.StubResponse stub);

  /** The stubs that no request has met. */
  List<SetupStep.StubResponse> unusedStubs();

  void stopClockAt(Instant time);

  /** Sets the viewport's size in points, for this tab and later ones. */
  void resize(int width, int height);

  /** The response to the request that a step has sent since the last action, or else the page's. */
  Optional<Response> lastResponse();

  /** The errors since the device was opened. */
  List<String> consoleErrors();

  /** The names of the files that have arrived whole since the last action. */
  List<String> downloads();

  StoredSession saveSession();

  /** Replaces the cookies and storage, for the pages that are opened next. */
  void restore(StoredSession session);

  void clearSession();

  /** The media type that a body looks like. */
  static String mediaTypeOf(String body) {
    String start = StringUtils.left(body.strip(), 1);
    return start.equals("{") || start.equals("[")
        ? "application/json"
        : start.equals("<") ? "text/html; charset=utf-8" : "text/plain; charset=utf-8";
  }
}
