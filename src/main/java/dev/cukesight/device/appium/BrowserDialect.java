package dev.cukesight.device.appium;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import java.net.HttpCookie;
import java.net.URI;
import java.util.List;
import java.util.Set;
import org.openqa.selenium.interactions.PointerInput;

/** What differs between the browsers that Appium drives. */
interface BrowserDialect {
  Set<DeviceAbility> abilities();

  /** For each tab, when it first comes to the front. */
  void prepareTab();

  /** A pointer that takes places in the top frame's viewport. */
  PointerActionBuilder pointer(PointerInput.Kind kind);

  /** Draws with as many moves as the driver needs. */
  int movesInAStroke();

  void press(String key);

  void type(String text);

  void rotate(Action.Rotate to);

  /** Whether the page had lost its rotation, and has got it back. */
  boolean restoreRotation(Box viewport);

  /** Each as "name=value". */
  List<String> cookiesFor(URI address);

  void setCookie(URI from, HttpCookie cookie);

  /** Leaves nothing behind for the next scenario, as far as the driver does not see to that. */
  void clearSiteData();
}
