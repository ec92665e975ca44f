package dev.cukesight.device.playwright;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The open tabs of a context. One that the app opens comes to the front, as it would for a person.
 */
final class Tabs {
  private final Map<Page, ScreenReader> readers = new LinkedHashMap<>();
  private Page front;

  Tabs(BrowserContext context, String mask) {
    front = context.newPage();
    readers.put(front, new ScreenReader(front, mask));
    context.onPage(
        opened -> {
          readers.put(opened, new ScreenReader(opened, mask));
          front = opened;
        });
  }

  Page page() {
    if (front.isClosed() && !open().isEmpty()) {
      front = open().get(open().size() - 1);
    }
    return front;
  }

  ScreenReader reader() {
    return requireNonNull(readers.get(page()));
  }

  /** Oldest first. */
  List<Page> open() {
    return readers.keySet().stream().filter(page -> !page.isClosed()).toList();
  }

  void bringToFront(Page page) {
    page.bringToFront();
    front = page;
  }
}
