package dev.cukesight.judge.check;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.KindRecogniser;
import dev.cukesight.find.LabelMatcher;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.LocatorResult.Missing;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TextSearch;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Checks whether an element is shown. */
final class PresenceCheck {
  /** Looking at an element may take a scroll and a screenshot. */
  private static final int MOST_LOOKS = 5;

  private final CheckContext context;
  private final ScreenIndex index;
  private final Screen screen;
  private final Check.Shown check;
  private final Target target;
  private final Label label;
  private final ElementKind noun;

  PresenceCheck(CheckContext context, Check.Shown check) {
    this.context = context;
    this.index = context.index();
    this.screen = context.screen();
    this.check = check;
    this.target = check.target();
    this.label = target.label();
    this.noun = target.noun();
  }

  static CheckResult keyboard(CheckContext context) {
    if (!context.device().abilities().contains(DeviceAbility.KEYBOARD)) {
      return CheckResult.unknown("the device has no keyboard on its screen that a step can reach");
    }
    List<Element> keyboards = context.screen().with(Trait.KEYBOARD);
    boolean shown = !keyboards.isEmpty();
    return new CheckResult(Truth.of(shown), shown ? "it is shown" : "it is hidden", keyboards);
  }

  CheckResult evaluate() {
    if ((target.isOnlyKind(ElementKind.ALERT) || target.isOnlyKind(ElementKind.DIALOG))
        && check.present()
        && !context.observation().alerts().isEmpty()) {
      return CheckResult.of(true, "the last action raised the browser's own alert");
    }
    LocatorResult located = new Locator(target, index).toInspect();
    return located instanceof Missing missing
        ? whenMissing(missing.seen())
        : whenFound(located.elements());
  }

  private CheckResult whenFound(List<Element> located) {
    if (!target.is(ElementKind.ANY, ElementKind.MESSAGE)
        && located.stream().allMatch(e -> e.is(Trait.RECOGNISED))) {
      return CheckResult.unknown(
          "its words are on a canvas, which does not mark them as a " + noun.word());
    }
    if (noun == ElementKind.ICON
        && !label.isEmpty()
        && located.stream().noneMatch(this::isNamedIcon)) {
      return CheckResult.unknown("only its markup suggests that it is that icon");
    }
    List<Element> found =
        located.stream()
            .filter(e -> check.extent() == ScreenOrPage.PAGE || screen.isInView(e))
            .toList();
    if (found.isEmpty()) {
      return CheckResult.of(false, "it is in the page, but out of view");
    }
    Truth seen = Truth.fromBounds(false, found.size() > MOST_LOOKS);
    for (int i = 0; i < Math.min(found.size(), MOST_LOOKS) && seen != Truth.TRUE; i++) {
      Element face = index.inputs().at(found.get(i)).map(InputControl::face).orElse(found.get(i));
      if (!check.present() || !context.frame().isInStaleToast(face)) {
        seen = seen.or(context.canSee(face, screen.runsIn(face)));
      }
    }
    if (seen == Truth.FALSE && !check.present()) {
      List<List<Element>> runs = found.stream().map(screen::runsIn).toList();
      String hidden = new HiddenTextGuard(context, label.text(), List.of()).doubt(runs);
      if (!hidden.isEmpty()) {
        return CheckResult.unknownEvenToAModel(hidden);
      }
    }
    String message =
        seen == Truth.TRUE ? "it is on the screen" : "it is in the page, but cannot be made out";
    return new CheckResult(seen, message, found).expecting(check.present());
  }

  private boolean isNamedIcon(Element icon) {
    Stream<Element> near =
        Stream.concat(screen.lineage(icon).limit(3), screen.subtree(icon).stream());
    return LabelMatcher.matchesAny(label, near.flatMap(Element::names));
  }

  private CheckResult whenMissing(String whatIsThere) {
    Predicate<String> mayBeMeant =
        alert -> label.isEmpty() || !label.isQuoted() || Words.contains(alert, label.text());
    if (target.is(ElementKind.ALERT, ElementKind.DIALOG)
        && target.scope().isEmpty()
        && context.observer().unansweredAlert().filter(mayBeMeant).isPresent()) {
      return CheckResult.unknownEvenToAModel(
          "the last action raised the browser's own alert, which no step has answered");
    }
    List<String> gone = context.observation().goneMessages();
    if (!check.present() && noun.isMessage() && target.scope().isEmpty() && !gone.isEmpty()) {
      return CheckResult.unknownEvenToAModel(
          "a message showed after the last action, and went again: " + Words.quote(gone.get(0)));
    }
    List<Element> inScope = index.elementsIn(target.scope());
    String hidden =
        check.present() || label.isEmpty() || label.isASelector() ? "" : whyItMayBeHidden(inScope);
    if (!hidden.isEmpty()) {
      return CheckResult.unknownEvenToAModel(hidden);
    }
    return CheckResult.of(false, "it is not there; " + whatIsThere)
        .doubting(Truth.FALSE, whyItMayBeUnrecognised(inScope))
        .doubting(
            Truth.FALSE,
            check.present() ? doubtOfFailure(inScope) : context.doubtOfAbsence(target.scope()))
        .expecting(check.present());
  }

  private String whyItMayBeHidden(List<Element> inScope) {
    String name = label.text();
    if (noun == ElementKind.ITEM
        && label.isQuoted()
        && name.matches("[a-z][\\w-]*")
        && new AbsenceProof(index).isInTheMarkup(name)) {
      return "it reads as a name from the markup, and only labels are looked for";
    }
    if (noun == ElementKind.OPTION && inScope.stream().anyMatch(e -> e.offers(name))) {
      return "a closed dropdown has that option";
    }
    return new HiddenTextGuard(context, name, inScope).doubt(TextSearch.find(name, inScope));
  }

  /** A label that is a part of a longer text may name the element all the same. */
  private String doubtOfFailure(List<Element> inScope) {
    boolean isOnlyAPart =
        !label.isEmpty()
            && !label.isASelector()
            && LabelMatcher.wholeTexts(label, inScope).isEmpty()
            && AbsenceProof.isWritten(label.text(), inScope);
    return isOnlyAPart && !noun.isMessage() && noun != ElementKind.DIALOG
        ? "its words are there, but only as a part of a longer text"
        : index.doubtOfCanvas(target.scope());
  }

  private String whyItMayBeUnrecognised(List<Element> inScope) {
    if (inScope.isEmpty() && target.holder().filter(place -> !place.isLiteral()).isPresent()) {
      return target.scope().orElseThrow().describeAbsence() + " that could be made out";
    }
    if (label.isASelector()) {
      return screen.isNativeApp() ? "the app may not tell its ids" : "";
    }
    if ((!noun.isRegion() || noun == ElementKind.ALERT)
        && !new KindRecogniser(index).possibleBesides(List.of(), target).isEmpty()) {
      return "something shows that may be one";
    }
    if (noun == ElementKind.DIALOG || noun.isMessage()) {
      if (!label.isEmpty()
          && !context.isALabel(label)
          && !index.locateAll(Target.any(noun)).isEmpty()) {
        return "there is one, but it has other words";
      }
      return index.overlays().stream()
              .anyMatch(e -> index.overlayFinder().is(noun, e) == Truth.UNKNOWN)
          ? "a box floats over the page that may be one"
          : "";
    }
    if (label.isEmpty()) {
      boolean isAlwaysMarked =
          noun.isInput() || target.is(ElementKind.BUTTON, ElementKind.LINK, ElementKind.IMAGE);
      boolean hasFewer = target.ordinal() != 0 && !index.locateAll(target.withOrdinal(0)).isEmpty();
      return isAlwaysMarked || hasFewer ? "" : "the page marks no " + noun.word();
    }
    return whyTheLabelMayNameIt(LabelMatcher.wholeTexts(label, inScope));
  }

  private String whyTheLabelMayNameIt(List<Element> texts) {
    if (noun.isEntry()
        && texts.stream().anyMatch(run -> screen.isInside(run, Element::isDataCell))) {
      return "a row has those words, though they may not name it";
    }
    if (noun == ElementKind.ICON
        || !context.isALabel(label)
        || (noun == ElementKind.ITEM && !label.isQuoted())) {
      return "the page calls nothing by those words";
    }
    Predicate<Element> hasAKind =
        e -> e.role() == Role.HEADING || e.isControl() || e.is(Trait.CELL);
    return texts.stream()
            .filter(index.actionability()::isVisible)
            .anyMatch(run -> !screen.isInside(run, hasAKind))
        ? "its words are there, but the page does not mark them as a " + noun.word()
        : "";
  }
}
