package dev.cukesight.device.page;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepFailed;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.apiguardian.api.API;

/** Moves between pages and tabs, and says so when there is nowhere to go. */
@API(status = INTERNAL)
public record PageNavigator(NavigationDriver navigation, Runnable beforeAction) {
  private static final Duration SHORTEST_PATIENCE = Duration.ofSeconds(15);

  /** How long a page may take to load, or to be pictured. */
  public static Duration loadTimeout(Duration timeout) {
    return Collections.max(List.of(timeout, SHORTEST_PATIENCE));
  }

  public boolean perform(Gesture.Navigation travel) {
    beforeAction.run();
    if (travel instanceof Gesture.Navigate navigate) {
      navigation.open(navigate.url());
      return true;
    }
    String from = navigation.address();
    switch (((Gesture.Browse) travel).where()) {
      case RELOAD_THE_PAGE -> navigation.reload();
      case GO_BACK -> {
        navigation.back();
        String to = navigation.address();
        require(
            !to.equals(NavigationDriver.BLANK_PAGE)
                && (navigation.currentTab() == 0 || !to.equals(from)),
            "go back",
            "there is no earlier page");
      }
      case GO_FORWARD -> {
        navigation.forward();
        require(!navigation.address().equals(from), "go forward", "there is no later page");
      }
      case SWITCH_TO_THE_FIRST_TAB -> {
        several("switch tabs");
        navigation.bringToFront(0);
      }
      case SWITCH_TO_THE_NEW_TAB -> navigation.bringToFront(several("switch tabs") - 1);
      case CLOSE_THE_TAB -> {
        several("close the tab");
        navigation.closeTab();
      }
    }
    return true;
  }

  private int several(String deed) {
    int count = navigation.tabCount();
    require(count > 1, deed, "only one tab is open");
    return count;
  }

  private static void require(boolean possible, String deed, String seen) {
    if (!possible) {
      throw new StepFailed(
          "Could not " + deed + ".",
          seen,
          "check that the steps before this one lead to another page.");
    }
  }
}
