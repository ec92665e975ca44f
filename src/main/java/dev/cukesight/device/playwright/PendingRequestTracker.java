package dev.cukesight.device.playwright;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Frame;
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
    context.onResponse(response -> forgetThoseReplacedBy(response.request()));
    context.onRequestFinished(pending::remove);
    context.onRequestFailed(pending::remove);
  }

  /** The browser reports no end for some requests of a page that another has replaced. */
  private void forgetThoseReplacedBy(Request answered) {
    if (isForAPage(answered)) {
      pending.removeIf(other -> !other.isNavigationRequest() && isOf(answered.frame(), other));
    }
  }

  private static boolean isOf(Frame top, Request request) {
    try {
      return request.frame().page().equals(top.page());
    } catch (PlaywrightException ofAServiceWorker) {
      return false;
    }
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
