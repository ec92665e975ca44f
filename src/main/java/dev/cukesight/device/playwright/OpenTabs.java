package dev.cukesight.device.playwright;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ViewportSize;
import dev.cukesight.device.MaskMatches;
import dev.cukesight.device.page.PageReader;
import dev.cukesight.phrase.Action;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The open tabs of a context. One that the app opens comes to the front, as it would for a person.
 */
final class OpenTabs {
  private record Tab(DevToolsConnection inspector, PageReader<Frame> reader) {}

  private final Map<Page, Tab> tabs = new LinkedHashMap<>();
  private final MaskMatches maskMatches = new MaskMatches();
  private Page front;
  private @Nullable ViewportSize turned;

  OpenTabs(BrowserContext context, String mask) {
    front = context.newPage();
    add(front, mask);
    context.onPage(
        opened -> {
          add(opened, mask);
          front = opened;
        });
  }

  private void add(Page page, String mask) {
    DevToolsConnection devTools = new DevToolsConnection(page);
    tabs.put(
        page,
        new Tab(devTools, new PageReader<>(new PlaywrightFrames(devTools), mask, maskMatches)));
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
    return requireNonNull(tabs.get(page())).reader();
  }

  DevToolsConnection devTools() {
    return requireNonNull(tabs.get(page())).inspector();
  }

  /** Oldest first. */
  List<Page> open() {
    return tabs.keySet().stream().filter(page -> !page.isClosed()).toList();
  }

  void bringToFront(Page page) {
    page.bringToFront();
    front = page;
  }

  MaskMatches maskMatches() {
    return maskMatches;
  }
}
