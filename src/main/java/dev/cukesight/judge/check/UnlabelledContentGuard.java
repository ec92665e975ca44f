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
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.Ocr;
import java.util.List;
import java.util.Optional;

/** Leaves an absence undecided if a native app may draw what its tree does not list. */
record UnlabelledContentGuard(CheckContext context, Check check) {
  CheckResult review(CheckResult result) {
    return result.isTrue() && context.screen().isNativeApp()
        ? result.doubting(Truth.TRUE, doubt())
        : result;
  }

  private String doubt() {
    if (context.observation().events().contains(new DeviceEvent.BlackScreenshot())
        && check.needsQuiet()) {
      return "the phone's picture is black";
    }
    if (check instanceof Check.OfText text && new CheckCoverage(check).isAnAbsence()) {
      return doubtOfText(text.text(), text.scope());
    }
    if (check instanceof Check.Shown shown && !shown.present()) {
      Target target = shown.target();
      return target.label().isEmpty()
          ? doubtOfKind(target.noun())
          : doubtOfText(target.label(), target.scope());
    }
    boolean countsMessages =
        check instanceof Check.Count count
            && count.target().label().isEmpty()
            && count.target().noun().isMessage();
    return countsMessages ? doubtOfKind(ElementKind.MESSAGE) : "";
  }

  private String doubtOfKind(ElementKind noun) {
    boolean marked =
        noun.isInput()
            || (noun.isAny(ElementKind.DIALOG, ElementKind.ALERT)
                && !context.screen().mayHideADialog());
    return marked
        ? ""
        : "an app can draw a " + noun.word() + " without marking it as one; quote its text";
  }

  /** An app may draw words itself, or give a control a name that differs from its text. */
  private String doubtOfText(Label label, Optional<Scope> scope) {
    Screen screen = context.screen();
    List<Element> inScope = context.index().elementsIn(scope);
    Box area =
        scope.isEmpty() || inScope.isEmpty()
            ? screen.viewport()
            : Box.around(inScope.stream().map(Element::box).toList());
    List<Element> known = screen.where(e -> explainsTheText(e, label));
    String unlisted =
        Ocr.linesIn(context.frame().screenshot(), area.within(screen.viewport())).stream()
            .filter(line -> known.stream().noneMatch(e -> line.box().shareIn(e.box()) > .5))
            .map(Ocr.OcrLine::text)
            .collect(joining(" "));
    if (Words.contains(/* text= */ unlisted, /* wanted= */ label.text())) {
      return "the phone does not list it, but the picture seems to show it";
    }
    return Ocr.missing()
        .filter(why -> context.frame().unlistedText().isPresent())
        .map(why -> "the screen has writing that the phone does not list. " + why)
        .orElse("");
  }

  private boolean explainsTheText(Element element, Label label) {
    boolean listsIt =
        element.isText()
            && context.screen().isInView(element)
            && !element.is(Trait.COVERED)
            && Words.normalise(element.text()).contains(Words.normalise(label.text()));
    return listsIt || element.is(Trait.KEYBOARD) || element.hints().equals("status bar");
  }
}
