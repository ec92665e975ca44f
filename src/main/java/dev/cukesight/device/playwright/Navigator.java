package dev.cukesight.device.playwright;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.options.WaitUntilState;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.Notice;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Moves between pages and tabs. */
record Navigator(Tabs tabs, DeviceInfo info, Happenings happenings) {
  private static final WaitUntilState PARSED = WaitUntilState.DOMCONTENTLOADED;

  boolean perform(Gesture.Travel travel) {
    Page page = tabs.page();
    if (travel instanceof Gesture.Navigate navigate) {
      load(() -> page.navigate(navigate.url(), new Page.NavigateOptions().setWaitUntil(PARSED)));
      return true;
    }
    String from = page.url();
    switch (((Gesture.Browse) travel).where()) {
      case RELOAD_THE_PAGE ->
          load(() -> page.reload(new Page.ReloadOptions().setWaitUntil(PARSED)));
      case GO_BACK -> {
        load(() -> page.goBack(new Page.GoBackOptions().setWaitUntil(PARSED)));
        require(
            !page.url().equals("about:blank")
                && (tabs.open().indexOf(page) == 0 || !page.url().equals(from)),
            "go back",
            "there is no earlier page");
      }
      case GO_FORWARD -> {
        load(() -> page.goForward(new Page.GoForwardOptions().setWaitUntil(PARSED)));
        require(!page.url().equals(from), "go forward", "there is no later page");
      }
      case SWITCH_TO_THE_FIRST_TAB -> tabs.bringToFront(several("switch tabs").get(0));
      case SWITCH_TO_THE_NEW_TAB ->
          tabs.bringToFront(several("switch tabs").get(tabs.open().size() - 1));
      case CLOSE_THE_TAB -> {
        several("close the tab");
        page.close();
      }
    }
    return true;
  }

  private List<Page> several(String deed) {
    require(tabs.open().size() > 1, deed, "only one tab is open");
    happenings.forget();
    return tabs.open();
  }

  private static void require(boolean possible, String deed, String seen) {
    if (!possible) {
      throw new StepFailed(
          "Could not " + deed + ".",
          seen,
          "check that the steps before this one lead to another page.");
    }
  }

  private void load(Supplier<@Nullable Response> going) {
    happenings.forget();
    Response response;
    try {
      response = going.get();
    } catch (PlaywrightException e) {
      if (Errors.summary(e).contains("Download is starting")) {
        return;
      }
      throw new StepUndecided(
          "Could not reach the app on %s.".formatted(info.title()),
          Errors.summary(e),
          Errors.summary(e).contains("ERR_CERT")
              ? "if the certificate is self-signed, set cukesight.ignore-certificate-errors=true."
              : "start the app, or correct cukesight.base-url.");
    }
    if (response != null && response.status() >= 400) {
      happenings.note(new Notice.ErrorStatus(response.status()));
    }
  }
}
