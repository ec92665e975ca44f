package dev.cukesight.device.playwright;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Request;
import dev.cukesight.device.page.FrameDriver;
import java.util.HashSet;
import java.util.Set;

/** The requests of a context that have begun since the last action, and are not yet answered. */
final class PendingRequestTracker {
  private static final Set<String> AWAITED =
      Set.of("document", "xhr", "fetch", "script", "stylesheet", "image", "font");

  private final Set<Request> pending = new HashSet<>();

  PendingRequestTracker(BrowserContext context) {
    context.onRequest(
        request -> {
          if (AWAITED.contains(request.resourceType())) {
            pending.add(request);
          }
        });
    context.onRequestFinished(pending::remove);
    context.onRequestFailed(pending::remove);
  }

  FrameDriver.PendingRequests seenFrom(Page tab) {
    return new FrameDriver.PendingRequests(
        pending.stream().map(Request::url).toList(),
        pending.stream().anyMatch(each -> isForAPage(each) && each.frame().page().equals(tab)));
  }

  void forget() {
    pending.clear();
  }

  static boolean isForAPage(Request request) {
    try {
      return request.isNavigationRequest() && request.frame().parentFrame() == null;
    } catch (PlaywrightException ofATabThatIsStillOpening) {
      return false;
    }
  }
}
