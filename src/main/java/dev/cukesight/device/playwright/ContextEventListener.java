package dev.cukesight.device.playwright;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Request;
import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.DeviceEvent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Listens to a context for what shows in no picture: requests, alerts, tabs, downloads and errors.
 */
final class ContextEventListener {
  private static final Set<String> AWAITED =
      Set.of("document", "xhr", "fetch", "script", "stylesheet", "image", "font");
  private static final int MOST_ERRORS = 100;

  private final Set<Request> unanswered = new HashSet<>();
  private final List<DeviceEvent> notices = new ArrayList<>();
  private final List<Download> downloads = new ArrayList<>();
  private final List<String> errors = new ArrayList<>();

  private Optional<String> answer = Optional.empty();
  private Optional<BrowserServices.Response> sent = Optional.empty();

  ContextEventListener(BrowserContext context) {
    context.onRequest(
        request -> {
          if (AWAITED.contains(request.resourceType())) {
            unanswered.add(request);
          }
        });
    context.onResponse(
        response -> {
          if (response.status() >= 400 && isForAPage(response.request())) {
            notices.add(new DeviceEvent.ErrorStatus(response.status()));
          }
        });
    context.onRequestFinished(unanswered::remove);
    context.onRequestFailed(unanswered::remove);
    context.onDialog(this::answer);
    context.onPage(tab -> notices.add(new DeviceEvent.NewTab()));
    context.onDownload(
        download -> {
          downloads.add(download);
          notices.add(new DeviceEvent.Download(download.suggestedFilename()));
        });
    context.onWebError(error -> noteError(error.error()));
    context.onConsoleMessage(
        message -> {
          // The browser asks for an icon of its own accord.
          if (message.type().equals("error") && !message.location().contains("/favicon.ico")) {
            noteError(message.text());
          }
        });
  }

  private void answer(Dialog alert) {
    boolean leaving = alert.type().equals("beforeunload");
    if (!leaving) {
      notices.add(
          new DeviceEvent.Alert(
              alert.message(), answer.isPresent(), !alert.type().equals("alert")));
    }
    if (leaving || answer.isPresent()) {
      alert.accept(answer.filter(text -> !text.isEmpty()).orElseGet(alert::defaultValue));
    } else {
      alert.dismiss();
    }
  }

  private void noteError(String error) {
    if (errors.size() < MOST_ERRORS) {
      errors.add(error.lines().findFirst().orElse(""));
    }
  }

  /** For the start of an action. */
  void reset() {
    unanswered.clear();
    notices.clear();
    downloads.clear();
    sent = Optional.empty();
  }

  void answerAlerts(Optional<String> text) {
    answer = text;
  }

  void noteSent(BrowserServices.Response response) {
    sent = Optional.of(response);
  }

  Optional<BrowserServices.Response> sent() {
    return sent;
  }

  /** Whether the tab is waiting for its next page. */
  boolean isLeaving(Page tab) {
    return unanswered.stream()
        .anyMatch(request -> isForAPage(request) && request.frame().page().equals(tab));
  }

  private static boolean isForAPage(Request request) {
    try {
      return request.isNavigationRequest() && request.frame().parentFrame() == null;
    } catch (PlaywrightException ofATabThatIsStillOpening) {
      return false;
    }
  }

  List<String> unanswered() {
    return unanswered.stream().map(Request::url).toList();
  }

  List<DeviceEvent> notices() {
    return List.copyOf(notices);
  }

  List<Download> downloads() {
    return List.copyOf(downloads);
  }

  List<String> errors() {
    return List.copyOf(errors);
  }
}
