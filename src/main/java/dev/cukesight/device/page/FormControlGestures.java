package dev.cukesight.device.page;

import static java.util.stream.Collectors.joining;

import dev.cukesight.device.page.InputDriver.Click;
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

/** Operates a page's form controls. A method returns false if its element has gone. */
record FormControlGestures(PageScriptRunner<?> scripts, InputDriver input) {
  private static final int MOST_SLIDER_STEPS = 1000;
  private static final String NOT_TYPED = "Could not type into the field.";
  private static final String CHECK_EDITABLE = "check that the field can be edited.";
  private static final Map<String, String> EDITING_SHORTCUTS =
      Map.of("SelectAll", "a", "Copy", "c", "Cut", "x", "Paste", "v");

  private enum FileInput {
    NONE,
    DISABLED,
    READY
  }

  boolean tap(Element element) {
    // What lies over a transparent checkbox is its own drawn face, which will never go.
    boolean force = element.is(Trait.TRANSPARENT) && !element.is(Trait.BLOCKED);
    return click(element, force ? Click.FORCED : Click.PLAIN);
  }

  boolean click(Element element, Click click) {
    return input.click(element, click) && landed(element);
  }

  /** Whether the click reached the element. A click that led to another page did. */
  boolean landed(Element element) {
    return scripts.unlessStale(
        () -> scripts.call(element, Boolean.class, "finishClick").orElse(true));
  }

  boolean press(Optional<Element> control, String key) {
    if (control.isPresent() && !focus(control.get())) {
      return false;
    }
    String letter = EDITING_SHORTCUTS.get(key);
    input.press(letter == null ? key : shortcutModifier() + letter);
    return true;
  }

  private String shortcutModifier() {
    return scripts.callInTop(Boolean.class, "isApple").orElse(false) ? "Meta+" : "Control+";
  }

  boolean choose(Element list, String option) {
    Optional<List<String>> labels = scripts.call(list, String[].class, "optionsOf").map(List::of);
    if (labels.isEmpty()) {
      return false;
    }
    int chosen = labels.get().stream().map(Words::label).toList().indexOf(Words.label(option));
    if (chosen < 0) {
      List<String> nearest = EditDistance.nearest(option, labels.get(), 3);
      throw new StepFailed(
          "There is no such option.",
          "the nearest options are " + nearest.stream().map(Words::quote).collect(joining(", ")),
          "use one of them.");
    }
    // An alert that the choice raises may cut the call short, and leave no result.
    return scripts.call(list, Boolean.class, "choose", chosen).orElse(true);
  }

  /** Uses the arrow keys, for which every slider knows its own step. */
  boolean slide(Element slider, double wanted) {
    if (!focus(slider)) {
      return false;
    }
    double at = scripts.call(slider, Double.class, "sliderValue").orElse(wanted);
    boolean upwards = at < wanted;
    for (int step = 0; step < MOST_SLIDER_STEPS && (upwards ? at < wanted : at > wanted); step++) {
      input.press(upwards ? "ArrowRight" : "ArrowLeft");
      double next = scripts.call(slider, Double.class, "sliderValue").orElse(at);
      if (next == at) {
        break;
      }
      at = next;
    }
    return true;
  }

  private boolean focus(Element control) {
    Optional<Boolean> focused = scripts.call(control, Boolean.class, "focusOn");
    if (!focused.orElse(true)) {
      throw new StepUndecided(
          EscalationCause.UNKNOWN_WIDGET,
          "Could not press the key there.",
          "it does not take the focus",
          "click it first, and then press the key.");
    }
    return focused.isPresent();
  }

  boolean attach(Optional<Element> control, Path file) {
    FileInput found = findFileInput(control, false);
    if (found == FileInput.NONE && control.filter(Element::isClickable).isPresent()) {
      if (!input.giveFileWhenAsked(control.get(), () -> tap(control.get()), file)) {
        throw new StepUndecided(
            EscalationCause.UNKNOWN_WIDGET,
            "Could not attach the file.",
            "clicking it did not ask for a file",
            "name the control that does.");
      }
      return true;
    }
    return switch (found == FileInput.NONE && control.isPresent()
        ? findFileInput(control, true)
        : found) {
      case NONE ->
          throw new StepUndecided(
              EscalationCause.NOT_MADE_OUT,
              "Could not tell where the file goes.",
              "there is no one control there that takes files",
              "name the button, as in: I attach \"cv.pdf\" to \"Choose file\".");
      case DISABLED ->
          throw new StepFailed(
              "It takes no file.", "it is disabled", "check the steps before this one.");
      case READY -> input.giveFile(control, file);
    };
  }

  private FileInput findFileInput(Optional<Element> control, boolean near) {
    return scripts.call(control, FileInput.class, "findFileInput", near).orElse(FileInput.NONE);
  }

  boolean fill(Element field, String text) {
    // The browser's own date fields take keys in the order of the machine's locale.
    if (DateInputs.isDateField(field)) {
      return setDate(field, DateInputs.valueFor(field, text).orElse(text));
    }
    if (!tap(field)) {
      return false;
    }
    if (field.is(Trait.READ_ONLY)) {
      throw new StepFailed(NOT_TYPED, "it is read-only", CHECK_EDITABLE);
    }
    if (!scripts.test(field, "selectIfFocused")) {
      throw new StepUndecided(
          EscalationCause.UNKNOWN_WIDGET,
          NOT_TYPED,
          "it did not take the focus when clicked",
          CHECK_EDITABLE);
    }
    if (field.is(Trait.CODE_EDITOR)) {
      press(Optional.empty(), "SelectAll");
    }
    if (text.isEmpty() || !field.text().isEmpty()) {
      input.press("Delete");
    }
    input.type(text);
    return true;
  }

  private boolean setDate(Element field, String value) {
    Optional<String> fault = scripts.call(field, String.class, "fill", value);
    if (fault.orElse("").isEmpty()) {
      return fault.isPresent();
    }
    if (field.is(Trait.READ_ONLY)) {
      throw new StepFailed(NOT_TYPED, fault.get(), CHECK_EDITABLE);
    }
    throw new StepUndecided(
        EscalationCause.UNKNOWN_WIDGET,
        NOT_TYPED,
        fault.get(),
        "write a date as \"2030-03-31\", and a time as \"09:30\".");
  }
}
