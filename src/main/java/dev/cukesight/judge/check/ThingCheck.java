package dev.cukesight.judge.check;

import dev.cukesight.device.Ability;
import dev.cukesight.find.Absence;
import dev.cukesight.find.Input;
import dev.cukesight.find.Labels;
import dev.cukesight.find.Located;
import dev.cukesight.find.Locator;
import dev.cukesight.find.Recogniser;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TextSearch;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Extent;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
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
record ThingCheck(Sight sight) {
  /** Looking at a thing may take a scroll and a screenshot. */
  private static final int MOST_LOOKS = 5;

  Answer shown(Exact.Shown check) {
    Target target = check.target();
    Screen screen = sight.screen();
    Located located = new Locator(target, sight.screenIndex()).toLookAt();
    if ((target.isJustA(Noun.ALERT) || target.isJustA(Noun.DIALOG))
        && check.present()
        && !sight.view().alerts().isEmpty()) {
      return new Answer(Truth.TRUE, "the last action raised the browser's own alert", List.of());
    }
    if ((target.noun() == Noun.ALERT || target.noun() == Noun.DIALOG)
        && target.scope().isEmpty()
        && located instanceof Located.Missing
        && sight
            .observer()
            .unansweredAlert()
            .filter(
                alert ->
                    target.label().isEmpty()
                        || Words.contains(alert, target.label().text())
                        || !target.label().isQuoted())
            .isPresent()) {
      return Answer.beyondAPicture(
          "the last action raised the browser's own alert, which no step has answered");
    }
    if (!check.present()
        && target.noun().isMessage()
        && target.scope().isEmpty()
        && located instanceof Located.Missing
        && !sight.view().briefMessages().isEmpty()) {
      return Answer.beyondAPicture(
          "a message showed after the last action, and went again: "
              + Words.quote(sight.view().briefMessages().get(0)));
    }
    if (located instanceof Located.Missing missing) {
      Answer absent =
          new Answer(Truth.FALSE, "it is not there; " + missing.seen(), List.of())
              .doubting(Truth.FALSE, doubtOfAbsence(target));
      String hidden = check.present() || target.label().isEmpty() ? "" : doubtOfHiding(target);
      if (!hidden.isEmpty()) {
        return absent.undecidable(hidden);
      }
      return absent
          .doubting(
              Truth.FALSE,
              check.present() ? doubtOfItsLack(target) : sight.doubtOfAbsence(target.scope()))
          .wanting(check.present());
    }
    if (target.noun() != Noun.ANY
        && target.noun() != Noun.MESSAGE
        && located.elements().stream().allMatch(e -> e.is(Trait.RECOGNISED))) {
      return Answer.unknown(
          "its words are on a canvas, which does not mark them as a " + target.noun().word());
    }
    if (target.noun() == Noun.ICON
        && !target.label().isEmpty()
        && located.elements().stream()
            .flatMap(
                icon -> Stream.concat(screen.lineage(icon).limit(3), screen.subtree(icon).stream()))
            .flatMap(Element::names)
            .noneMatch(name -> Labels.isWhole(target.label(), name))) {
      return Answer.unknown("only its markup suggests that it is that icon");
    }
    Truth seen = Truth.FALSE;
    List<Element> found =
        located.elements().stream()
            .filter(e -> check.extent() == Extent.PAGE || screen.isInView(e))
            .toList();
    if (found.isEmpty()) {
      return new Answer(Truth.FALSE, "it is in the page, but out of view", List.of());
    }
    for (int i = 0; i < Math.min(found.size(), MOST_LOOKS) && seen != Truth.TRUE; i++) {
      Element face =
          sight.screenIndex().inputs().at(found.get(i)).map(Input::face).orElse(found.get(i));
      seen =
          seen.or(
              sight.view().now().isLeftOver(face) && check.present()
                  ? Truth.FALSE
                  : sight.canSee(face, screen.runsIn(face)));
    }
    if (found.size() > MOST_LOOKS) {
      seen = seen.or(Truth.UNKNOWN);
    }
    String hidden =
        seen == Truth.FALSE && !check.present()
            ? new HiddenText(sight, target.label().text(), List.of())
                .doubt(found.stream().map(screen::runsIn).toList())
            : "";
    if (!hidden.isEmpty()) {
      return Answer.beyondAPicture(hidden);
    }
    return new Answer(
            seen,
            seen == Truth.TRUE
                ? "it is on the screen"
                : "it is in the page, but cannot be made out",
            found)
        .wanting(check.present());
  }

  /** A label that is a part of a longer text may name the thing all the same. */
  private String doubtOfItsLack(Target target) {
    Label label = target.label();
    List<Element> inScope = sight.screenIndex().scopes().elementsIn(target.scope());
    boolean isOnlyAPart =
        !label.isEmpty()
            && Labels.textsReading(label, inScope, false).isEmpty()
            && Absence.isWritten(label.text(), inScope);
    return isOnlyAPart && !target.noun().isMessage() && target.noun() != Noun.DIALOG
        ? "its words are there, but only as a part of a longer text"
        : sight.screenIndex().doubtOfCanvas(target.scope());
  }

  /** Not recognising a thing is no proof that there is none. */
  private String doubtOfAbsence(Target target) {
    ScreenIndex screenIndex = sight.screenIndex();
    Noun noun = target.noun();
    if (target
        .scope()
        .filter(
            scope ->
                !scope.place().isLiteral()
                    && screenIndex.scopes().elementsIn(target.scope()).isEmpty())
        .isPresent()) {
      return target.scope().get().describeAbsence() + " that could be made out";
    }
    if ((!noun.isRegion() || noun == Noun.ALERT)
        && !new Recogniser(screenIndex).possibleBesides(List.of(), target).isEmpty()) {
      return "something shows that may be one";
    }
    if (noun == Noun.DIALOG || noun.isMessage()) {
      boolean other =
          !target.label().isEmpty()
              && !sight.isALabel(target.label())
              && !new Locator(Target.any(noun), screenIndex).all().isEmpty();
      boolean unexplained =
          screenIndex.layers().stream()
              .anyMatch(layer -> screenIndex.popups().is(noun, layer) == Truth.UNKNOWN);
      return other
          ? "there is one, but its words are others"
          : unexplained ? "a box floats over the page that may be one" : "";
    }
    if (target.label().isEmpty()) {
      boolean declared =
          noun == Noun.BUTTON
              || noun == Noun.LINK
              || noun.isInput()
              || noun == Noun.IMAGE
              || (target.ordinal() != 0
                  && !new Locator(target.withOrdinal(0), screenIndex).all().isEmpty());
      return declared ? "" : "the page marks no " + noun.word();
    }
    List<Element> inScope = screenIndex.scopes().elementsIn(target.scope());

    if (noun.isEntry()
        && Labels.textsReading(target.label(), inScope, false).stream()
            .anyMatch(
                run ->
                    sight
                        .screen()
                        .lineage(run)
                        .anyMatch(e -> e.is(Trait.CELL) && !e.is(Trait.COLUMN_HEADER)))) {
      return "a row has those words, though they may not name it";
    }
    if (noun == Noun.ICON
        || !sight.isALabel(target.label())
        || (noun == Noun.ITEM && !target.label().isQuoted())) {
      return "the page calls nothing by those words";
    }
    boolean unexplainedText =
        Labels.textsReading(target.label(), inScope, false).stream()
            .anyMatch(
                run ->
                    screenIndex.reach().shows(run)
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

  Answer keyboard() {
    if (!sight.observer().device().abilities().contains(Ability.KEYBOARD)) {
      return Answer.unknown("the device has no keyboard on its screen that a step can reach");
    }
    List<Element> keyboards =
        sight.screen().elements().stream().filter(e -> e.is(Trait.KEYBOARD)).toList();
    return new Answer(
        Truth.of(!keyboards.isEmpty()),
        keyboards.isEmpty() ? "it is hidden" : "it is shown",
        keyboards);
  }

  private String doubtOfHiding(Target target) {
    List<Element> inScope = sight.screenIndex().scopes().elementsIn(target.scope());
    String name = target.label().text();
    if (target.noun() == Noun.ITEM
        && target.label().isQuoted()
        && name.matches("[a-z][\\w-]*")
        && new Absence(sight.screenIndex()).isInTheMarkup(name)) {
      return "it reads as a name from the markup, and only labels are looked for";
    }
    if (target.noun() == Noun.OPTION && inScope.stream().anyMatch(e -> e.offers(name))) {
      return "a closed dropdown has that option";
    }
    return new HiddenText(sight, name, inScope).doubt(TextSearch.find(name, inScope));
  }
}
