package dev.cukesight.device.playwright;

import static java.util.stream.Collectors.joining;

import com.microsoft.playwright.ElementHandle;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.options.MouseButton;
import com.microsoft.playwright.options.WaitUntilState;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.Notice;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Nearest;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Does each gesture to a page. */
record Hands(
    Page page,
    ScreenReader reader,
    DeviceInfo info,
    boolean touch,
    Duration timeout,
    Runnable beforeAction,
    Consumer<Notice> notices) {
  boolean perform(Gesture gesture) {
    if (gesture instanceof Gesture.Navigate navigate) {
      navigate(
          () ->
              page.navigate(
                  navigate.url(),
                  new Page.NavigateOptions().setWaitUntil(WaitUntilState.DOMCONTENTLOADED)));
    } else if (gesture instanceof Gesture.Reload) {
      navigate(
          () ->
              page.reload(new Page.ReloadOptions().setWaitUntil(WaitUntilState.DOMCONTENTLOADED)));
    } else if (gesture instanceof Gesture.Back) {
      navigate(
          () ->
              page.goBack(new Page.GoBackOptions().setWaitUntil(WaitUntilState.DOMCONTENTLOADED)));
      if (page.url().equals("about:blank")) {
        throw new StepFailed(
            "Could not go back.",
            "there is no earlier page",
            "check that the steps before this one lead to another page.");
      }
    } else if (gesture instanceof Gesture.Press press) {
      beforeAction.run();
      page.keyboard().press(press.key());
    } else if (gesture instanceof Gesture.Point point) {
      return touch(point.element(), handle -> point(point.manner(), handle));
    } else if (gesture instanceof Gesture.Choose choose) {
      return touch(choose.list(), handle -> choose(handle, choose.option()));
    } else if (gesture instanceof Gesture.Tap tap) {
      return tap(tap.element());
    } else if (gesture instanceof Gesture.Keys keys) {
      return type(keys.field(), keys.text());
    } else if (gesture instanceof Gesture.Reveal reveal) {
      return reader.call("reveal", reveal.element()).isPresent();
    } else if (gesture instanceof Gesture.ScrollBack) {
      reader.callInEveryFrame("scrollBack");
    } else {
      reader.callInTopFrame("scrollOn");
    }
    return true;
  }

  private void navigate(Supplier<@Nullable Response> going) {
    beforeAction.run();
    Response response;
    try {
      response = going.get();
    } catch (PlaywrightException e) {
      throw new StepUndecided(
          "Could not reach the app on %s.".formatted(info.title()),
          Errors.summary(e),
          "start the app, or correct cukesight.base-url.");
    }
    if (response != null && response.status() >= 500) {
      throw new StepFailed(
          "Could not open " + response.url() + ".",
          "the server answered HTTP " + response.status(),
          "check the app's server.");
    }
    if (response != null && response.status() >= 400) {
      notices.accept(new Notice.ErrorStatus(response.status()));
    }
  }

  @SuppressWarnings(
      "deprecation") // Without noWaitAfter, a slow navigation looks like a click that did not land.
  private boolean tap(Element element) {
    // What lies over a transparent checkbox is its own drawn face, which Playwright would wait to
    // see go.
    boolean force = element.is(Trait.TRANSPARENT) && !element.is(Trait.BLOCKED);
    return touch(
        element,
        handle -> {
          if (touch) {
            handle.tap(new ElementHandle.TapOptions().setTimeout(millis()).setForce(force));
          } else {
            handle.click(
                new ElementHandle.ClickOptions()
                    .setTimeout(millis())
                    .setForce(force)
                    .setNoWaitAfter(true));
          }
        });
  }

  private void point(Instruction.Manner manner, ElementHandle handle) {
    switch (manner) {
      case DOUBLE_CLICK ->
          handle.dblclick(new ElementHandle.DblclickOptions().setTimeout(millis()));
      case RIGHT_CLICK ->
          handle.click(
              new ElementHandle.ClickOptions().setTimeout(millis()).setButton(MouseButton.RIGHT));
      case HOVER -> handle.hover(new ElementHandle.HoverOptions().setTimeout(millis()));
      case SCROLL_TO ->
          handle.scrollIntoViewIfNeeded(
              new ElementHandle.ScrollIntoViewIfNeededOptions().setTimeout(millis()));
    }
  }

  private void choose(ElementHandle list, String option) {
    List<ElementHandle> options = list.querySelectorAll("option:enabled");
    List<String> labels =
        options.stream()
            .map(each -> String.valueOf(each.evaluate("option => option.label")))
            .toList();
    int chosen = labels.stream().map(Words::label).toList().indexOf(Words.label(option));
    if (chosen < 0) {
      throw new StepFailed(
          "There is no such option.",
          "the nearest options are "
              + Nearest.to(option, labels, 3).stream().map(Words::quote).collect(joining(", ")),
          "use one of them.");
    }
    list.selectOption(
        options.get(chosen), new ElementHandle.SelectOptionOptions().setTimeout(millis()));
  }

  private double millis() {
    return (double) timeout.toMillis();
  }

  private boolean touch(Element element, Consumer<ElementHandle> how) {
    Optional<ElementHandle> handle = reader.call("touchable", element).map(JSHandle::asElement);
    if (handle.isEmpty()) {
      return false;
    }
    beforeAction.run();
    try {
      how.accept(handle.get());
      return true;
    } catch (TimeoutError e) {
      throw new StepFailed(
          "The click did not land.",
          String.valueOf(e.getMessage()).contains("intercepts pointer events")
              ? "something else lies over the control"
              : "the control kept moving, or could not be reached",
          "look at the screenshot for what is in the way.");
    }
  }

  private boolean type(Element field, String text) {
    if (!tap(field)) {
      return false;
    }
    if (!reader
        .call("selectIfFocused", field)
        .map(JSHandle::jsonValue)
        .filter(Boolean.TRUE::equals)
        .isPresent()) {
      throw new StepFailed(
          "Could not type into the field.",
          "it did not take the focus when clicked",
          "check that the field can be edited.");
    }
    if (text.isEmpty() || !field.text().isEmpty()) {
      page.keyboard().press("Delete");
    }
    page.keyboard().type(text);
    return true;
  }
}
