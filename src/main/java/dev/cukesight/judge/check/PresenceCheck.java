package dev.cukesight.judge.check;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.KindRecogniser;
import dev.cukesight.find.LabelMatcher;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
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
import java.util.stream.Stream;

/** Checks whether a thing is there. */
record PresenceCheck(CheckContext sight) {
  /** Looking at a thing may take a scroll and a screenshot. */
  private static final int MOST_LOOKS = 5;

  CheckResult shown(Check.Shown check) {
    Target target = check.target();
    Screen screen = sight.screen();
    LocatorResult located = new Locator(target, sight.screenIndex()).toInspect();
    if ((target.isOnlyKind(ElementKind.ALERT) || target.isOnlyKind(ElementKind.DIALOG))
        && check.present()
        && !sight.view().alerts().isEmpty()) {
      return new CheckResult(
          Truth.TRUE, "the last action raised the browser's own alert", List.of());
    }
    if ((target.noun() == ElementKind.ALERT || target.noun() == ElementKind.DIALOG)
        && target.scope().isEmpty()
        && located instanceof LocatorResult.Missing
        && sight
            .observer()
            .unansweredAlert()
            .filter(
                alert ->
                    target.label().isEmpty()
                        || Words.contains(alert, target.label().text())
                        || !target.label().isQuoted())
            .isPresent()) {
      return CheckResult.unknownEvenToAModel(
          "the last action raised the browser's own alert, which no step has answered");
    }
    if (!check.present()
        && target.noun().isMessage()
        && target.scope().isEmpty()
        && located instanceof LocatorResult.Missing
        && !sight.view().goneMessages().isEmpty()) {
      return CheckResult.unknownEvenToAModel(
          "a message showed after the last action, and went again: "
              + Words.quote(sight.view().goneMessages().get(0)));
    }
    if (located instanceof LocatorResult.Missing missing) {
      CheckResult absent =
          new CheckResult(Truth.FALSE, "it is not there; " + missing.seen(), List.of())
              .doubting(Truth.FALSE, doubtOfAbsence(target));
      String hidden = check.present() || target.label().isEmpty() ? "" : doubtOfHiding(target);
      if (!hidden.isEmpty()) {
        return absent.undecidable(hidden);
      }
      return absent
          .doubting(
              Truth.FALSE,
              check.present() ? doubtOfItsLack(target) : sight.doubtOfAbsence(target.scope()))
          .expecting(check.present());
    }
    if (target.noun() != ElementKind.ANY
        && target.noun() != ElementKind.MESSAGE
        && located.elements().stream().allMatch(e -> e.is(Trait.RECOGNISED))) {
      return CheckResult.unknown(
          "its words are on a canvas, which does not mark them as a " + target.noun().word());
    }
    if (target.noun() == ElementKind.ICON
        && !target.label().isEmpty()
        && located.elements().stream()
            .flatMap(
                icon -> Stream.concat(screen.lineage(icon).limit(3), screen.subtree(icon).stream()))
            .flatMap(Element::names)
            .noneMatch(name -> LabelMatcher.matchesWhole(target.label(), name))) {
      return CheckResult.unknown("only its markup suggests that it is that icon");
    }
    Truth seen = Truth.FALSE;
    List<Element> found =
        located.elements().stream()
            .filter(e -> check.extent() == ScreenOrPage.PAGE || screen.isInView(e))
            .toList();
    if (found.isEmpty()) {
      return new CheckResult(Truth.FALSE, "it is in the page, but out of view", List.of());
    }
    for (int i = 0; i < Math.min(found.size(), MOST_LOOKS) && seen != Truth.TRUE; i++) {
      Element face =
          sight
              .screenIndex()
              .inputs()
              .at(found.get(i))
              .map(InputControl::face)
              .orElse(found.get(i));
      seen =
          seen.or(
              sight.view().now().isInStaleToast(face) && check.present()
                  ? Truth.FALSE
                  : sight.canSee(face, screen.runsIn(face)));
    }
    if (found.size() > MOST_LOOKS) {
      seen = seen.or(Truth.UNKNOWN);
    }
    String hidden =
        seen == Truth.FALSE && !check.present()
            ? new HiddenTextGuard(sight, target.label().text(), List.of())
                .doubt(found.stream().map(screen::runsIn).toList())
            : "";
    if (!hidden.isEmpty()) {
      return CheckResult.unknownEvenToAModel(hidden);
    }
    return new CheckResult(
            seen,
            seen == Truth.TRUE
                ? "it is on the screen"
                : "it is in the page, but cannot be made out",
            found)
        .expecting(check.present());
  }

  /** A label that is a part of a longer text may name the thing all the same. */
  private String doubtOfItsLack(Target target) {
    Label label = target.label();
    List<Element> inScope = sight.screenIndex().scopes().elementsIn(target.scope());
    boolean isOnlyAPart =
        !label.isEmpty()
            && LabelMatcher.matchingTexts(label, inScope, false).isEmpty()
            && AbsenceProof.isWritten(label.text(), inScope);
    return isOnlyAPart && !target.noun().isMessage() && target.noun() != ElementKind.DIALOG
        ? "its words are there, but only as a part of a longer text"
        : sight.screenIndex().doubtOfCanvas(target.scope());
  }

  /** Not recognising a thing is no proof that there is none. */
  private String doubtOfAbsence(Target target) {
    ScreenIndex screenIndex = sight.screenIndex();
    ElementKind noun = target.noun();
    if (target
        .scope()
        .filter(
            scope ->
                !scope.place().isLiteral()
                    && screenIndex.scopes().elementsIn(target.scope()).isEmpty())
        .isPresent()) {
      return target.scope().get().describeAbsence() + " that could be made out";
    }
    if ((!noun.isRegion() || noun == ElementKind.ALERT)
        && !new KindRecogniser(screenIndex).possibleBesides(List.of(), target).isEmpty()) {
      return "something shows that may be one";
    }
    if (noun == ElementKind.DIALOG || noun.isMessage()) {
      boolean other =
          !target.label().isEmpty()
              && !sight.isALabel(target.label())
              && !new Locator(Target.any(noun), screenIndex).all().isEmpty();
      boolean unexplained =
          screenIndex.overlays().stream()
              .anyMatch(overlay -> screenIndex.overlayFinder().is(noun, overlay) == Truth.UNKNOWN);
      return other
          ? "there is one, but its words are others"
          : unexplained ? "a box floats over the page that may be one" : "";
    }
    if (target.label().isEmpty()) {
      boolean declared =
          noun == ElementKind.BUTTON
              || noun == ElementKind.LINK
              || noun.isInput()
              || noun == ElementKind.IMAGE
              || (target.ordinal() != 0
                  && !new Locator(target.withOrdinal(0), screenIndex).all().isEmpty());
      return declared ? "" : "the page marks no " + noun.word();
    }
    List<Element> inScope = screenIndex.scopes().elementsIn(target.scope());

    if (noun.isEntry()
        && LabelMatcher.matchingTexts(target.label(), inScope, false).stream()
            .anyMatch(
                run ->
                    sight
                        .screen()
                        .lineage(run)
                        .anyMatch(e -> e.is(Trait.CELL) && !e.is(Trait.COLUMN_HEADER)))) {
      return "a row has those words, though they may not name it";
    }
    if (noun == ElementKind.ICON
        || !sight.isALabel(target.label())
        || (noun == ElementKind.ITEM && !target.label().isQuoted())) {
      return "the page calls nothing by those words";
    }
    boolean unexplainedText =
        LabelMatcher.matchingTexts(target.label(), inScope, false).stream()
            .anyMatch(
                run ->
                    screenIndex.actionability().isVisible(run)
                        && sight
                            .screen()
                            .lineage(run)
                            .noneMatch(
                                e ->
                                    e.role() == Role.HEADING
                                        || e.role().isControl()
                                        || e.is(Trait.CELL)));
    return unexplainedText
        ? "its words are there, but the page does not mark them as a " + noun.word()
        : "";
  }

  CheckResult keyboard() {
    if (!sight.observer().device().abilities().contains(DeviceAbility.KEYBOARD)) {
      return CheckResult.unknown("the device has no keyboard on its screen that a step can reach");
    }
    List<Element> keyboards =
        sight.screen().elements().stream().filter(e -> e.is(Trait.KEYBOARD)).toList();
    return new CheckResult(
        Truth.of(!keyboards.isEmpty()),
        keyboards.isEmpty() ? "it is hidden" : "it is shown",
        keyboards);
  }

  private String doubtOfHiding(Target target) {
    List<Element> inScope = sight.screenIndex().scopes().elementsIn(target.scope());
    String name = target.label().text();
    if (target.noun() == ElementKind.ITEM
        && target.label().isQuoted()
        && name.matches("[a-z][\\w-]*")
        && new AbsenceProof(sight.screenIndex()).isInTheMarkup(name)) {
      return "it reads as a name from the markup, and only labels are looked for";
    }
    if (target.noun() == ElementKind.OPTION && inScope.stream().anyMatch(e -> e.offers(name))) {
      return "a closed dropdown has that option";
    }
    return new HiddenTextGuard(sight, name, inScope).doubt(TextSearch.find(name, inScope));
  }
}
