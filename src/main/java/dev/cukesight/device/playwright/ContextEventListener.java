package dev.cukesight.device.playwright;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.PlaywrightException;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.page.PageDevice.BrowserEventLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Listens to a context for what no screenshot shows: alerts, tabs, downloads and errors. */
final class ContextEventListener {
  private static final int MOST_ERRORS = 100;

  private final BrowserEventLog log;
  private final List<Download> downloads = new ArrayList<>();
  private final List<String> errors = new ArrayList<>();

  ContextEventListener(BrowserContext context, BrowserEventLog log) {
    this.log = log;
    context.onResponse(
        response -> {
          if (response.status() >= 400 && PendingRequestTracker.isForAPage(response.request())) {
            log.add(new DeviceEvent.ErrorStatus(response.status()));
          }
        });
    context.onDialog(this::answer);
    context.onPage(tab -> log.add(new DeviceEvent.NewTab()));
    context.onDownload(downloads::add);
    context.onDownload(file -> log.add(new DeviceEvent.Download(file.suggestedFilename())));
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
    Optional<String> answer = log.alertAnswer();
    boolean leaving = alert.type().equals("beforeunload");
    if (!leaving) {
      boolean asks = !alert.type().equals("alert");
      log.add(new DeviceEvent.Alert(alert.message(), answer.isPresent(), asks));
    }
    try {
      if (leaving || answer.isPresent()) {
        alert.accept(answer.filter(text -> !text.isEmpty()).orElseGet(alert::defaultValue));
      } else {
        alert.dismiss();
      }
    } catch (PlaywrightException e) {
      // During a pause, a person may have answered it in the window.
      if (!String.valueOf(e.getMessage()).contains("No dialog is showing")) {
        throw e;
      }
    }
  }

  private void noteError(String error) {
    if (errors.size() < MOST_ERRORS) {
      errors.add(error.lines().findFirst().orElse(""));
    }
  }

  void clearDownloads() {
    downloads.clear();
  }

  List<Download> downloads() {
    return List.copyOf(downloads);
  }

  List<String> errors() {
    return List.copyOf(errors);
  }
}
