package dev.cukesight.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.settings.Settings;
import dev.cukesight.support.Rig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A report opened from disk in Chromium, with no network. */
final class ReportBrowser implements AutoCloseable {
  final Page page;
  final List<String> requests = new ArrayList<>();
  private final List<String> errors = new ArrayList<>();
  private final Device device;
  private String address;

  ReportBrowser(Path reports) {
    Settings settings = new Rig().with("report.trace", "false").settings();
    device =
        Rig.BROWSERS.open(
            new DeviceInfo("the web", "", false),
            BrowserProfile.DESKTOP,
            settings.locality(),
            settings.network(),
            "");
    BrowserContext context =
        device.driver(BrowserContext.class).orElseThrow().browser().newContext();
    context.setOffline(true);
    page = context.newPage();
    page.setDefaultTimeout(20_000);
    page.onRequest(request -> requests.add(request.url()));
    page.onPageError(errors::add);
    page.onDialog(
        dialog -> {
          errors.add(dialog.message());
          dialog.dismiss();
        });
    address = reports.resolve("index.html").toUri().toString();
  }

  ReportBrowser of(Path reports) {
    address = reports.resolve("index.html").toUri().toString();
    return this;
  }

  /** Loads the report afresh, in its own language. */
  ReportBrowser open(String fragment) {
    if (page.url().startsWith("file:")) {
      page.evaluate("localStorage.clear()");
    }
    page.navigate("about:blank");
    page.navigate(address + fragment);
    return this;
  }

  ReportBrowser openFeature(String name) {
    open("").page.locator(".matrix a", new Page.LocatorOptions().setHasText(name)).click();
    page.locator(".feature.shown").waitFor();
    return this;
  }

  Locator shown(String selector) {
    return page.locator(selector).filter(new Locator.FilterOptions().setVisible(true));
  }

  List<String> texts(String selector) {
    return shown(selector).allTextContents().stream().map(StringUtils::normalizeSpace).toList();
  }

  List<String> attributes(String selector, String name) {
    return page.locator(selector).all().stream().map(each -> each.getAttribute(name)).toList();
  }

  @Override
  public void close() {
    page.context().close();
    device.close();
    assertThat(errors).isEmpty();
  }
}
