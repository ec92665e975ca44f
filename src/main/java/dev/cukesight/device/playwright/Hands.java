package dev.cukesight.device.playwright;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.microsoft.playwright.ElementHandle;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.options.MouseButton;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Nearest;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Does each gesture to a page. */
record Hands(
    Page page, ScreenReader reader, boolean touch, Duration timeout, Runnable beforeAction) {
  private static final Pattern SEGMENTED = Pattern.compile("date|datetime-local|month|week|time");
  private static final int MOST_SLIDER_STEPS = 1000;

  boolean perform(Gesture gesture) {
    if (gesture instanceof Gesture.Tap tap) {
      return tap(tap.element());
    } else if (gesture instanceof Gesture.Keys keys) {
      return type(keys.field(), keys.text());
    } else if (gesture instanceof Gesture.Point point
        && point.manner() == Action.Manner.SCROLL_TO) {
      beforeAction.run();
      return !point.element().is(Trait.SCROLLED_AWAY)
          || reader.call("scrollTo", point.element()).isPresent();
    } else if (gesture instanceof Gesture.Point point) {
      return touch(point.element(), handle -> point(point.manner(), handle))
          && landed(point.element());
    } else if (gesture instanceof Gesture.Choose choose) {
      return on(choose.list(), "element", handle -> choose(handle, choose.option()));
    } else if (gesture instanceof Gesture.Slide slide) {
      return on(slide.slider(), "element", handle -> slide(handle, slide.value()));
    } else if (gesture instanceof Gesture.Press press) {
      return press(press);
    } else if (gesture instanceof Gesture.Attach attach) {
      return attach(attach);
    } else if (gesture instanceof Gesture.Drag drag) {
      return touch(
          drag.from(),
          from ->
              on(drag.to(), "element", to -> new Strokes(page, touch).drag(from, drag.drop(), to)));
    } else if (gesture instanceof Gesture.Swipe swipe) {
      return swipe(swipe);
    } else if (gesture instanceof Gesture.Scroll scroll) {
      beforeAction.run();
      reader.callOn(scroll.in(), "scroll", scroll.direction().name(), scroll.toTheEnd());
    } else if (gesture instanceof Gesture.Hold hold) {
      return reader.call("hold", hold.element()).isPresent();
    } else if (gesture instanceof Gesture.Reveal reveal) {
      return reader.call("reveal", reveal.element()).isPresent();
    } else if (gesture instanceof Gesture.ScrollBack) {
      reader.callInEveryFrame("scrollBack");
    } else if (gesture instanceof Gesture.Touch stroke) {
      beforeAction.run();
      new Strokes(page, touch).draw(stroke.stroke());
    } else if (gesture instanceof Gesture.DoubleTouch twice) {
      beforeAction.run();
      page.mouse().dblclick(twice.spot().x(), twice.spot().y());
    } else if (!(gesture instanceof Gesture.Explore)) { // A page's tree is whole already.
      throw new IllegalArgumentException("A page takes no " + gesture.getClass().getSimpleName());
    }
    return true;
  }

  // Without noWaitAfter, a slow navigation looks like a click that did not land.
  @SuppressWarnings("deprecation")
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
            })
        && landed(element);
  }

  private boolean landed(Element element) {
    try {
      return reader
          .call("landing", element)
          .map(JSHandle::jsonValue)
          .filter(Boolean.FALSE::equals)
          .isEmpty();
    } catch (PlaywrightException e) {
      if (Errors.isStale(e)) {
        return true; // It led to another page.
      }
      throw e;
    }
  }

  private void point(Action.Manner manner, ElementHandle handle) {
    switch (manner) {
      case DOUBLE_CLICK ->
          handle.dblclick(new ElementHandle.DblclickOptions().setTimeout(millis()));
      case RIGHT_CLICK ->
          handle.click(
              new ElementHandle.ClickOptions().setTimeout(millis()).setButton(MouseButton.RIGHT));
      case LONG_PRESS -> new Strokes(page, touch).longPress(handle);
      default -> handle.hover(new ElementHandle.HoverOptions().setTimeout(millis()));
    }
  }

  private boolean press(Gesture.Press press) {
    if (press.in().isPresent()) {
      return on(
          press.in().get(),
          "element",
          handle -> {
            focus(handle);
            page.keyboard().press(press.key());
          });
    }
    beforeAction.run();
    page.keyboard().press(press.key());
    return true;
  }

  private boolean swipe(Gesture.Swipe swipe) {
    Strokes strokes = new Strokes(page, touch);
    if (swipe.on().isPresent()) {
      return touch(swipe.on().get(), handle -> strokes.swipe(swipe.direction(), handle));
    }
    beforeAction.run();
    strokes.swipe(swipe.direction());
    return true;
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
    Stream<ElementHandle> kept =
        list.getAttribute("multiple") == null
            ? Stream.empty()
            : list.querySelectorAll("option:checked").stream();
    list.selectOption(
        Stream.concat(kept, Stream.of(options.get(chosen))).toArray(ElementHandle[]::new),
        new ElementHandle.SelectOptionOptions().setTimeout(millis()).setForce(true));
  }

  /** With the arrow keys, which every slider knows its own steps for. */
  private void slide(ElementHandle slider, double wanted) {
    Supplier<Double> value =
        () ->
            ((Number)
                    requireNonNull(
                        slider.evaluate(
                            "async slider => { await new Promise(requestAnimationFrame); return Number(slider.ariaValueNow ?? slider.value) }")))
                .doubleValue();
    focus(slider);
    double at = value.get();
    boolean upwards = at < wanted;
    for (int step = 0; step < MOST_SLIDER_STEPS && (upwards ? at < wanted : at > wanted); step++) {
      page.keyboard().press(upwards ? "ArrowRight" : "ArrowLeft");
      double next = value.get();
      if (next == at) {
        return;
      }
      at = next;
    }
  }

  /** Some controls take keys on a part of theirs. */
  private static void focus(ElementHandle control) {
    Object focused =
        control.evaluate(
            """
        control => {
          const takers = 'input, textarea, select, button, a, summary, [tabindex], [contenteditable]';
          const taker = control.matches(takers) ? control : control.querySelector(takers) ?? control.closest(takers);
          taker?.focus();
          return !!taker?.matches(':focus-within');
        }""");
    if (!Boolean.TRUE.equals(focused)) {
      throw new StepUndecided(
          "Could not press the key there.",
          "it does not take the focus",
          "click it first, and then press the key.");
    }
  }

  private boolean attach(Gesture.Attach attach) {
    beforeAction.run();
    Optional<Element> control = attach.control();
    ElementHandle input = reader.callOn(control, "fileInputOf").asElement();
    if (input == null && control.filter(Element::isClickable).isPresent()) {
      try {
        page.waitForFileChooser(
                new Page.WaitForFileChooserOptions().setTimeout(millis()), () -> tap(control.get()))
            .setFiles(attach.file());
        return true;
      } catch (TimeoutError e) {
        throw new StepFailed(
            "It takes no file.",
            "clicking it did not ask for a file",
            "name the control that does.");
      }
    }
    input =
        input == null && control.isPresent()
            ? reader.callOn(control, "fileInputNear").asElement()
            : input;
    if (input == null) {
      throw new StepUndecided(
          "Could not tell where the file goes.",
          "there is no one control there that takes files",
          "name the button, as in: I attach \"cv.pdf\" to \"Choose file\".");
    }
    if (input.isDisabled()) {
      throw new StepFailed(
          "It takes no file.", "it is disabled", "check the steps before this one.");
    }
    input.setInputFiles(attach.file());
    return true;
  }

  private double millis() {
    return (double) timeout.toMillis();
  }

  private boolean touch(Element element, Consumer<ElementHandle> how) {
    return on(element, "touchable", how);
  }

  private boolean on(Element element, String finder, Consumer<ElementHandle> how) {
    Optional<ElementHandle> handle = reader.call(finder, element).map(JSHandle::asElement);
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
    // The browser's own date fields take keys in the order of the machine's locale.
    if (text.matches("[\\d:TW-]*")
        && reader
            .call("element", field)
            .map(JSHandle::asElement)
            .map(input -> input.getAttribute("type"))
            .filter(SEGMENTED.asMatchPredicate())
            .isPresent()
        && !text.matches("\\d+")) {
      return on(field, "element", handle -> fill(handle, text));
    }
    if (!tap(field)) {
      return false;
    }
    if (reader
        .call("selectIfFocused", field)
        .map(JSHandle::jsonValue)
        .filter(Boolean.TRUE::equals)
        .isEmpty()) {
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

  private void fill(ElementHandle input, String text) {
    try {
      input.fill(text, new ElementHandle.FillOptions().setTimeout(millis()));
    } catch (PlaywrightException e) {
      throw new StepFailed(
          "Could not type into the field.",
          Errors.summary(e),
          "write a date as \"2030-03-31\", and a time as \"09:30\".");
    }
  }
}
