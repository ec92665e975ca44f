package dev.cukesight.device.page;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import java.time.Duration;
import org.apache.commons.lang3.ObjectUtils;
import org.apiguardian.api.API;

/** How a driver moves between pages and tabs. A move returns once the page has been parsed. */
@API(status = INTERNAL)
public interface NavigationDriver {
  String BLANK_PAGE = "about:blank";
  Duration SHORTEST_LOAD_TIMEOUT = Duration.ofSeconds(15);

  /** The current address, which is {@link #BLANK_PAGE} where the browser started. */
  String address();

  String title();

  void open(String url);

  void reload();

  void back();

  void forward();

  int tabCount();

  /** The index of the tab in front. The oldest tab has 0. */
  int currentTab();

  void bringToFront(int tab);

  void closeTab();

  void rotate(Action.Rotate to);

  /** How long a page may take to load, or a screenshot to be taken. */
  static Duration loadTimeout(Duration stepTimeout) {
    return ObjectUtils.max(stepTimeout, SHORTEST_LOAD_TIMEOUT);
  }

  static StepUndecided unreachable(DeviceInfo device, String seen) {
    String advice = "start the app, or correct cukesight.base-url.";
    if (seen.matches("(?is).*(ERR_CERT|certificate).*")) {
      advice = "if the certificate is self-signed, set cukesight.ignore-certificate-errors=true.";
    } else if (device.isAPhone() && device.kind() != DeviceInfo.Kind.EMULATED) {
      advice += " On a phone, localhost is the phone itself.";
    }
    return device.couldNot("reach the app", seen, advice);
  }
}
