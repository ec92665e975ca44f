package dev.cukesight.device.page;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.StepUndecided;
import org.apiguardian.api.API;

/** How a driver moves between pages and tabs. A move returns once the page has been parsed. */
@API(status = INTERNAL)
public interface NavigationDriver {
  String BLANK_PAGE = "about:blank";

  /** {@link #BLANK_PAGE} for where the browser started. */
  String address();

  void open(String url);

  void reload();

  void back();

  void forward();

  int tabCount();

  /** The place of the tab in front. The oldest has 0. */
  int currentTab();

  void bringToFront(int tab);

  void closeTab();

  static StepUndecided unreachable(DeviceInfo device, String seen) {
    return new StepUndecided(
        "Could not reach the app on %s.".formatted(device.title()),
        seen,
        seen.contains("ERR_CERT")
            ? "if the certificate is self-signed, set cukesight.ignore-certificate-errors=true."
            : device.isAPhone() && device.kind() != DeviceInfo.Kind.EMULATED
                ? "start the app, or correct cukesight.base-url. On a phone, localhost is the phone itself."
                : "start the app, or correct cukesight.base-url.");
  }
}
