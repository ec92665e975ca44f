package dev.cukesight.device.playwright;

import com.microsoft.playwright.ElementHandle;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.device.page.FrameDriver;
import dev.cukesight.device.page.PageScripts;
import java.util.List;
import java.util.Optional;

/** The frames of one tab. */
record PlaywrightFrames(DevToolsConnection devTools, PendingRequestTracker requests)
    implements FrameDriver<Frame> {
  /** The node that a function of the page scripts gives for an id. */
  static Optional<ElementHandle> node(Frame frame, String function, String id) {
    String call = "id => %s?.%s(id)".formatted(PageScripts.HANDLE, function);
    return Optional.ofNullable(frame.evaluateHandle(call, id).asElement());
  }

  @Override
  public PageScripts scripts() {
    return PageScripts.AIDED;
  }

  @Override
  public Frame top() {
    return devTools.page().mainFrame();
  }

  @Override
  public String evaluate(Frame frame, String function, List<?> arguments) {
    return frame.equals(top())
        ? devTools.evaluate(function, arguments)
        : String.valueOf(frame.evaluate(function, arguments));
  }

  @Override
  public Optional<Frame> contentOf(Frame frame, String iframeId) {
    return node(frame, "element", iframeId)
        .map(ElementHandle::contentFrame)
        .filter(content -> !content.url().isEmpty());
  }

  @Override
  public boolean isAttached(Frame frame) {
    return !frame.isDetached();
  }

  @Override
  public boolean isStale(RuntimeException error) {
    return error instanceof PlaywrightException && PlaywrightErrors.isStale(error);
  }

  @Override
  public PendingRequests pendingRequests() {
    return requests.seenFrom(devTools.page());
  }

  @Override
  public void forgetRequests() {
    requests.forget();
  }
}
