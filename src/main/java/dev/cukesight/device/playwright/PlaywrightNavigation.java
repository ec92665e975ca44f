package dev.cukesight.device.playwright;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.options.WaitUntilState;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.page.NavigationDriver;

/** The pages and tabs of a context. */
record PlaywrightNavigation(OpenTabs tabs, DeviceInfo info) implements NavigationDriver {
  private static final WaitUntilState PARSED = WaitUntilState.DOMCONTENTLOADED;

  @Override
  public String address() {
    return tabs.page().url();
  }

  @Override
  public void open(String url) {
    load(() -> tabs.page().navigate(url, new Page.NavigateOptions().setWaitUntil(PARSED)));
  }

  @Override
  public void reload() {
    load(() -> tabs.page().reload(new Page.ReloadOptions().setWaitUntil(PARSED)));
  }

  @Override
  public void back() {
    load(() -> tabs.page().goBack(new Page.GoBackOptions().setWaitUntil(PARSED)));
  }

  @Override
  public void forward() {
    load(() -> tabs.page().goForward(new Page.GoForwardOptions().setWaitUntil(PARSED)));
  }

  @Override
  public int tabCount() {
    return tabs.open().size();
  }

  @Override
  public int currentTab() {
    return tabs.open().indexOf(tabs.page());
  }

  @Override
  public void bringToFront(int tab) {
    tabs.bringToFront(tabs.open().get(tab));
  }

  @Override
  public void closeTab() {
    tabs.page().close();
  }

  private void load(Runnable going) {
    try {
      going.run();
    } catch (PlaywrightException e) {
      if (PlaywrightErrors.summary(e).contains("Download is starting")) {
        return;
      }
      throw NavigationDriver.unreachable(info, PlaywrightErrors.summary(e));
    }
  }
}
