package dev.cukesight.device.playwright;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ViewportSize;
import dev.cukesight.device.page.PageReader;
import dev.cukesight.phrase.Action;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The open tabs of a context. One that the app opens comes to the front, as it would for a person.
 */
final class Tabs {
  private final Map<Page, PageReader<Frame>> readers = new LinkedHashMap<>();
  private Page front;
  private @Nullable ViewportSize turned;

  Tabs(BrowserContext context, String mask) {
    front = context.newPage();
    readers.put(front, new PageReader<>(new PlaywrightFrames(front), mask));
    context.onPage(
        opened -> {
          readers.put(opened, new PageReader<>(new PlaywrightFrames(opened), mask));
          front = opened;
        });
  }

  Page page() {
    if (front.isClosed() && !open().isEmpty()) {
      front = open().get(open().size() - 1);
    }
    return front;
  }

  void rotate(Action.Rotate to) {
    ViewportSize size = requireNonNull(page().viewportSize());
    int shorter = Math.min(size.width, size.height);
    int longer = Math.max(size.width, size.height);
    turned =
        to == Action.Rotate.PORTRAIT
            ? new ViewportSize(shorter, longer)
            : new ViewportSize(longer, shorter);
    keepTurned();
  }

  /** A tab opens at its context's size, however the device has been turned since. */
  void keepTurned() {
    ViewportSize size = turned;
    if (size != null && requireNonNull(page().viewportSize()).width != size.width) {
      page().setViewportSize(size.width, size.height);
    }
  }

  PageReader<Frame> reader() {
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
