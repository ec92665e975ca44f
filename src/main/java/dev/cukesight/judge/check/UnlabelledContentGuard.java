package dev.cukesight.judge.check;

import static java.util.stream.Collectors.joining;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.Ocr;
import java.util.List;
import java.util.Optional;

/** What a phone draws and does not mark in its tree, which therefore proves no absence of it. */
record UnlabelledContentGuard(CheckContext sight) {
  CheckResult weigh(Check check, CheckResult result) {
    return result.holds() == Truth.TRUE && sight.screen().isNativeApp()
        ? result.doubting(Truth.TRUE, doubtOf(check))
        : result;
  }

  private String doubtOf(Check check) {
    if (sight.view().notices().contains(new DeviceEvent.BlackScreenshot()) && check.needsQuiet()) {
      return "the phone's picture is black";
    }
    if (check instanceof Check.Text text && !text.present()) {
      return drawn(text.text(), text.scope());
    } else if (check instanceof Check.Gone gone) {
      return drawn(gone.text(), gone.scope());
    } else if (check instanceof Check.Shown shown && !shown.present()) {
      Target target = shown.target();
      return !target.label().isEmpty()
          ? drawn(target.label(), target.scope())
          : unrecognised(target.noun());
    } else if (check instanceof Check.Count count
        && count.target().label().isEmpty()
        && count.target().noun().isMessage()) {
      return unrecognised(ElementKind.MESSAGE);
    }
    return "";
  }

  private String unrecognised(ElementKind noun) {
    boolean marked =
        noun.isInput()
            || ((noun == ElementKind.DIALOG || noun == ElementKind.ALERT)
                && !sight.screen().mayHideADialog());
    return marked
        ? ""
        : "an app can draw a %s without marking it as one; quote its text".formatted(noun.word());
  }

  /** An app may draw words itself, or give a control a label that is not what it says. */
  private String drawn(Label label, Optional<Scope> scope) {
    Screen screen = sight.screen();
    List<Element> inScope = sight.screenIndex().scopes().elementsIn(scope);
    Box area =
        scope.isEmpty() || inScope.isEmpty()
            ? screen.viewport()
            : Box.around(inScope.stream().map(Element::box).toList());
    List<Box> explained =
        screen.elements().stream()
            .filter(
                e ->
                    e.is(Trait.KEYBOARD)
                        || e.hints().equals("status bar")
                        || (e.role() == Role.TEXT
                            && screen.isInView(e)
                            && !e.is(Trait.COVERED)
                            && Words.normalise(e.text()).contains(Words.normalise(label.text()))))
            .map(Element::box)
            .toList();
    String unlisted =
        Ocr.linesIn(sight.view().now().screenshot(), area.within(screen.viewport())).stream()
            .filter(line -> explained.stream().noneMatch(box -> line.box().shareIn(box) > .5))
            .map(Ocr.OcrLine::text)
            .collect(joining(" "));
    if (Words.contains(/* text= */ unlisted, /* wanted= */ label.text())) {
      return "the phone does not list it, but the picture seems to show it";
    }
    return Ocr.missing()
        .filter(why -> sight.view().now().unlistedText().isPresent())
        .map(why -> "the screen has writing that the phone does not list. " + why)
        .orElse("");
  }
}
