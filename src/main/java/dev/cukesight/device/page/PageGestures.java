package dev.cukesight.device.page;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.DateInputs;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.EditDistance;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;

/** Does each gesture to a page. */
@API(status = INTERNAL)
public record PageGestures(PageReader<?> reader, InputDriver inputDriver, Runnable beforeAction) {
  private static final int MOST_SLIDER_STEPS = 1000;
  private static final Map<String, String> COMMANDS =
      Map.of("SelectAll", "a", "Copy", "c", "Cut", "x", "Paste", "v");

  private enum FileInput {
    NONE,
    DISABLED,
    READY
  }

  /** False if the gesture's element has gone, or got away from the pointer. */
  public boolean perform(Gesture gesture) {
    if (gesture instanceof Gesture.GuardNextTap guard) {
      return reader.run(Optional.of(guard.element()), "hold");
    } else if (gesture instanceof Gesture.Reveal reveal) {
      return reader.reveal(reveal.element());
    } else if (gesture instanceof Gesture.ScrollBack) {
      reader.scrollBack();
      return true;
    } else if (gesture instanceof Gesture.ScrollThrough through) {
      return reader.scrollThrough(through.area());
    } else if (gesture instanceof Gesture.EndScrollingThrough) {
      reader.endScrollingThrough();
      return true;
    } else if (gesture instanceof Gesture.LoadMoreRows) {
      return true; // A page's tree is whole already.
    }
    beforeAction.run();
    return act(gesture);
  }

  private boolean act(Gesture gesture) {
    DragGestures dragGestures = new DragGestures(reader, inputDriver);
    if (gesture instanceof Gesture.Tap tap) {
      return tap(tap.element());
    } else if (gesture instanceof Gesture.ModifiedClick tap) {
      return click(
          tap.element(),
          tap.key().equals("Shift")
              ? InputDriver.Click.WITH_SHIFT
              : InputDriver.Click.WITH_CONTROL);
    } else if (gesture instanceof Gesture.Fill fill) {
      return type(fill.element(), fill.text());
    } else if (gesture instanceof Gesture.TypeAtCaret typing) {
      inputDriver.type(typing.text());
      return true;
    } else if (gesture instanceof Gesture.Point point) {
      Element element = point.element();
      return switch (point.manner()) {
        case SCROLL_TO ->
            !element.is(Trait.SCROLLED_AWAY) || reader.run(Optional.of(element), "scrollTo");
        case LONG_PRESS -> dragGestures.longPress(element) && landed(element);
        case DOUBLE_CLICK -> click(element, InputDriver.Click.DOUBLE);
        case RIGHT_CLICK -> click(element, InputDriver.Click.RIGHT);
        case HOVER -> click(element, InputDriver.Click.HOVER);
      };
    } else if (gesture instanceof Gesture.Choose choose) {
      return choose(choose.element(), choose.option());
    } else if (gesture instanceof Gesture.Slide slide) {
      return focus(slide.element()) && slide(slide.element(), slide.value());
    } else if (gesture instanceof Gesture.Press press) {
      return press(press);
    } else if (gesture instanceof Gesture.Attach attach) {
      return attach(attach.element(), attach.file());
    } else if (gesture instanceof Gesture.Drag drag) {
      return dragGestures.drag(drag);
    } else if (gesture instanceof Gesture.Swipe swipe) {
      return dragGestures.swipe(swipe);
    } else if (gesture instanceof Gesture.Scroll scroll) {
      return reader.run(scroll.element(), "scroll", scroll.direction().name(), scroll.toTheEnd());
    } else if (gesture instanceof Gesture.Touch touch) {
      inputDriver.draw(touch.stroke());
      return true;
    } else if (gesture instanceof Gesture.DoubleTouch twice) {
      inputDriver.doubleTap(twice.spot());
      return true;
    }
    throw new IllegalArgumentException("A page takes no " + gesture.getClass().getSimpleName());
  }

  private boolean tap(Element element) {
    // What lies over a transparent checkbox is its own drawn face, which will never go.
    boolean force = element.is(Trait.TRANSPARENT) && !element.is(Trait.BLOCKED);
    return click(element, force ? InputDriver.Click.FORCED : InputDriver.Click.PLAIN);
  }

  private boolean click(Element element, InputDriver.Click click) {
    return inputDriver.click(element, click) && landed(element);
  }

  private boolean landed(Element element) {
    try {
      return reader.call(element, Boolean.class, "landing").orElse(true);
    } catch (RuntimeException e) {
      if (reader.isStale(e)) {
        return true; // It led to another page.
      }
      throw e;
    }
  }

  private boolean press(Gesture.Press press) {
    if (!press.element().map(this::focus).orElse(true)) {
      return false;
    }
    inputDriver.press(keysFor(press.key()));
    return true;
  }

  /** The commands of editing have another modifier on Apple's systems. */
  private String keysFor(String key) {
    String letter = COMMANDS.get(key);
    return letter == null
        ? key
        : (reader.call(Optional.empty(), Boolean.class, "isApple").orElse(false)
                ? "Meta+"
                : "Control+")
            + letter;
  }

  private boolean choose(Element list, String option) {
    Optional<List<String>> labels = reader.call(list, String[].class, "optionsOf").map(List::of);
    if (labels.isEmpty()) {
      return false;
    }
    int chosen = labels.get().stream().map(Words::label).toList().indexOf(Words.label(option));
    if (chosen < 0) {
      throw new StepFailed(
          "There is no such option.",
          "the nearest options are "
              + EditDistance.nearest(option, labels.get(), 3).stream()
                  .map(Words::quote)
                  .collect(joining(", ")),
          "use one of them.");
    }
    // An alert that the choice raises may take the answer's place.
    return reader.call(list, Boolean.class, "choose", chosen).orElse(true);
  }

  /** With the arrow keys, which every slider knows its own steps for. */
  private boolean slide(Element slider, double wanted) {

    double at = reader.call(slider, Double.class, "numberOf").orElse(wanted);
    boolean upwards = at < wanted;
    for (int step = 0; step < MOST_SLIDER_STEPS && (upwards ? at < wanted : at > wanted); step++) {
      inputDriver.press(upwards ? "ArrowRight" : "ArrowLeft");
      double next = reader.call(slider, Double.class, "numberOf").orElse(at);
      if (next == at) {
        break;
      }
      at = next;
    }
    return true;
  }

  private boolean focus(Element control) {
    Optional<Boolean> focused = reader.call(control, Boolean.class, "focusOn");
    if (!focused.orElse(true)) {
      throw new StepUndecided(
          EscalationCause.UNKNOWN_WIDGET,
          "Could not press the key there.",
          "it does not take the focus",
          "click it first, and then press the key.");
    }
    return focused.isPresent();
  }

  private boolean attach(Optional<Element> control, Path file) {
    FileInput input = findFileInput(control, false);
    if (input == FileInput.NONE && control.filter(Element::isClickable).isPresent()) {
      if (!inputDriver.giveFileWhenAsked(control.get(), () -> tap(control.get()), file)) {
        throw new StepUndecided(
            EscalationCause.UNKNOWN_WIDGET,
            "Could not attach the file.",
            "clicking it did not ask for a file",
            "name the control that does.");
      }
      return true;
    }
    return switch (input == FileInput.NONE && control.isPresent()
        ? findFileInput(control, true)
        : input) {
      case NONE ->
          throw new StepUndecided(
              EscalationCause.NOT_MADE_OUT,
              "Could not tell where the file goes.",
              "there is no one control there that takes files",
              "name the button, as in: I attach \"cv.pdf\" to \"Choose file\".");
      case DISABLED ->
          throw new StepFailed(
              "It takes no file.", "it is disabled", "check the steps before this one.");
      case READY -> inputDriver.giveFile(control, file);
    };
  }

  private FileInput findFileInput(Optional<Element> control, boolean near) {
    return reader.call(control, FileInput.class, "findFileInput", near).orElse(FileInput.NONE);
  }

  private boolean type(Element field, String text) {
    // The browser's own date fields take keys in the order of the machine's locale.
    if (DateInputs.isDateField(field)) {
      return fill(field, DateInputs.valueFor(field, text).orElse(text));
    }
    if (!tap(field)) {
      return false;
    }
    if (field.is(Trait.READ_ONLY)) {
      throw new StepFailed(
          "Could not type into the field.",
          "it is read-only",
          "check that the field can be edited.");
    }
    if (!reader.holds(field, "selectIfFocused")) {
      throw new StepUndecided(
          EscalationCause.UNKNOWN_WIDGET,
          "Could not type into the field.",
          "it did not take the focus when clicked",
          "check that the field can be edited.");
    }
    if (field.is(Trait.CODE_EDITOR)) {
      inputDriver.press(keysFor("SelectAll"));
    }
    if (text.isEmpty() || !field.text().isEmpty()) {
      inputDriver.press("Delete");
    }
    inputDriver.type(text);
    return true;
  }

  private boolean fill(Element field, String text) {
    Optional<String> fault = reader.call(field, String.class, "fill", text);
    if (!fault.orElse("").isEmpty()) {
      if (field.is(Trait.READ_ONLY)) {
        throw new StepFailed(
            "Could not type into the field.", fault.get(), "check that the field can be edited.");
      }
      throw new StepUndecided(
          EscalationCause.UNKNOWN_WIDGET,
          "Could not type into the field.",
          fault.get(),
          "write a date as \"2030-03-31\", and a time as \"09:30\".");
    }
    return fault.isPresent();
  }
}
