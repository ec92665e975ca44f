package dev.cukesight.device.appium;

import dev.cukesight.device.Polling;
import dev.cukesight.device.page.FrameDriver;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What a browser's own protocol has reported. One thread writes it, and the scenario's reads. */
final class BrowserActivity {
  private static final int MOST_ERRORS = 100;

  /** The kind of an alert comes by another connection than the alert, and may lag behind it. */
  private static final Duration FOR_AN_ALERT = Duration.ofSeconds(2);

  /**
   * @param owner the tab or frame that sent it
   * @param forAPage whether it is for the owner's next page
   */
  record Request(String owner, String address, boolean forAPage) {}

  private final Map<String, Request> pending = new ConcurrentHashMap<>();
  private final List<String> errors = new CopyOnWriteArrayList<>();
  private final AtomicReference<@Nullable Boolean> alertAsks = new AtomicReference<>();

  void begin(String id, Request request) {
    pending.put(id, request);
  }

  void end(String id) {
    pending.remove(id);
  }

  /** A browser does not always report the end of a request whose page has gone. */
  void endWhere(Predicate<Request> gone) {
    pending.values().removeIf(gone);
  }

  FrameDriver.PendingRequests seenFrom(String tab) {
    List<Request> now = List.copyOf(pending.values());
    return new FrameDriver.PendingRequests(
        now.stream().map(each -> StringUtils.substringBefore(each.address(), "#")).toList(),
        now.stream().anyMatch(each -> each.forAPage() && each.owner().equals(tab)));
  }

  /** The browser asks for an icon of its own accord, so a missing one is no error of the app. */
  void noteError(String text, String source) {
    if (errors.size() < MOST_ERRORS && !source.contains("/favicon.ico")) {
      errors.add(text.lines().findFirst().orElse(""));
    }
  }

  List<String> errors() {
    return List.copyOf(errors);
  }

  void noteAlert(boolean asks) {
    alertAsks.set(asks);
  }

  /** Whether the open alert is a question. Empty if none was reported. */
  Optional<Boolean> takeAlert() {
    Polling.until(FOR_AN_ALERT, Duration.ofMillis(10), () -> alertAsks.get() != null);
    return Optional.ofNullable(alertAsks.getAndSet(null));
  }
}
