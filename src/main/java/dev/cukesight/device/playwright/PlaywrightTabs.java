package dev.cukesight.device.playwright;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.options.ViewportSize;
import com.microsoft.playwright.options.WaitUntilState;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.page.NavigationDriver;
import dev.cukesight.device.page.PageReader;
import dev.cukesight.phrase.Action;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The tabs of a context. A tab that the app opens comes to the front, as it would for a person. */
final class PlaywrightTabs implements NavigationDriver {
  private static final WaitUntilState PARSED = WaitUntilState.DOMCONTENTLOADED;

  private record Tab(DevToolsConnection devTools, PageReader<Frame> reader) {}

  private final DeviceInfo info;
  private final Map<Page, Tab> tabs = new LinkedHashMap<>();
  private Page front;
  private @Nullable ViewportSize changedSize;

  PlaywrightTabs(
      BrowserContext context,
      DeviceInfo info,
      Function<PlaywrightFrames, PageReader<Frame>> newReader) {
    this.info = info;
    front = context.newPage();
    PendingRequestTracker requests = new PendingRequestTracker(context);
    Consumer<Page> add =
        page -> {
          DevToolsConnection devTools = new DevToolsConnection(page);
          tabs.put(
              page, new Tab(devTools, newReader.apply(new PlaywrightFrames(devTools, requests))));
          front = page;
        };
    add.accept(front);
    context.onPage(add);
  }

  Page page() {
    if (front.isClosed() && !openTabs().isEmpty()) {
      front = openTabs().get(tabCount() - 1);
    }
    return front;
  }

  PageReader<Frame> reader() {
    return requireNonNull(tabs.get(page())).reader();
  }

  DevToolsConnection devTools() {
    return requireNonNull(tabs.get(page())).devTools();
  }

  @Override
  public String address() {
    return page().url();
  }

  @Override
  public String title() {
    return page().title();
  }

  @Override
  public void open(String url) {
    load(() -> page().navigate(url, new Page.NavigateOptions().setWaitUntil(PARSED)));
  }

  @Override
  public void reload() {
    load(() -> page().reload(new Page.ReloadOptions().setWaitUntil(PARSED)));
  }

  @Override
  public void back() {
    load(() -> page().goBack(new Page.GoBackOptions().setWaitUntil(PARSED)));
  }

  @Override
  public void forward() {
    load(() -> page().goForward(new Page.GoForwardOptions().setWaitUntil(PARSED)));
  }

  @Override
  public int tabCount() {
    return openTabs().size();
  }

  @Override
  public int currentTab() {
    return openTabs().indexOf(page());
  }

  @Override
  public void bringToFront(int tab) {
    Page wanted = openTabs().get(tab);
    wanted.bringToFront();
    front = wanted;
  }

  @Override
  public void closeTab() {
    page().close();
  }

  @Override
  public void rotate(Action.Rotate to) {
    ViewportSize size = requireNonNull(page().viewportSize());
    boolean swap = (to == Action.Rotate.PORTRAIT) != (size.width <= size.height);
    resize(swap ? new ViewportSize(size.height, size.width) : size);
  }

  void resize(ViewportSize size) {
    changedSize = size;
    restoreSize();
  }

  /** A tab opens at its context's size, however the device has been rotated or resized since. */
  void restoreSize() {
    ViewportSize now = requireNonNull(page().viewportSize());
    if (changedSize != null
        && (now.width != changedSize.width || now.height != changedSize.height)) {
      page().setViewportSize(changedSize.width, changedSize.height);
    }
  }

  private List<Page> openTabs() {
    return tabs.keySet().stream().filter(page -> !page.isClosed()).toList();
  }

  private void load(Runnable navigation) {
    try {
      navigation.run();
    } catch (PlaywrightException e) {
      if (!PlaywrightErrors.summary(e).contains("Download is starting")) {
        throw NavigationDriver.unreachable(info, PlaywrightErrors.summary(e));
      }
    }
  }
}
