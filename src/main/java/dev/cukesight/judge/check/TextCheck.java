package dev.cukesight.judge.check;

import dev.cukesight.device.Gesture;
import dev.cukesight.find.Absence;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Layer;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Extent;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Nearest;
import dev.cukesight.vision.Ocr;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Decides whether a person could see a text, scrolling if the check allows it. */
final class TextCheck {
  private static final int MOST_SCROLLS = 12;

  private record Finding(Truth seen, Frame frame, List<Element> runs, String why) {}

  private final Sight sight;
  private final Observer observer;
  private final Exact.Text check;
  private final String text;

  TextCheck(Sight sight, Exact.Text check) {
    this.sight = sight;
    this.observer = sight.observer();
    this.check = check;
    this.text = check.text().text();
  }

  /** Decides at once. The page is left scrolled as it was. */
  Answer answer() {
    observer.secrets().reveal(text);
    Finding finding = search(sight.view());
    Answer answer =
        new Answer(
                finding.seen(), finding.why(), finding.runs(), Optional.of(finding.frame()), false)
            .doubting(Truth.FALSE, finding.seen() == Truth.FALSE ? doubt() : "")
            .doubting(
                Truth.TRUE, isAnOldValue(finding.runs()) ? "it is there, but crossed out" : "")
            .wanting(check.present());
    if (finding.seen() == Truth.TRUE && check.present()) {
      return check
          .mood()
          .map(mood -> new MoodCheck(finding.frame(), finding.runs()).weigh(mood, answer))
          .orElse(answer);
    }
    String hidden =
        answer.holds() == Truth.TRUE
            ? new HiddenText(sight, text, inScope(sight.screen())).doubt(matches(sight.screen()))
            : "";
    return hidden.isEmpty() ? answer : answer.undecidable(hidden);
  }

  /**
   * Not finding the text proves nothing on a page that we cannot read, or in a part that we do not
   * recognise.
   */
  private String doubt() {
    if (!sight.isALabel(check.text())) {
      return "the words are not on the screen, but without quotes they may be a description";
    }
    if (check.present()
        && sight.view().briefMessages().stream()
            .anyMatch(message -> Words.contains(message, text))) {
      return "it showed after the last action, but went again before this step; check it sooner";
    }
    if (check.present()
        && TextSearch.findPossible(text, inScope(sight.screen())).size()
            > TextSearch.find(text, inScope(sight.screen())).size()) {
      return "the words are there, but the text around them may give them another meaning";
    }
    if (!check.present()
        && inScope(sight.screen()).stream()
            .anyMatch(
                e ->
                    check
                            .scope()
                            .filter(
                                scope ->
                                    scope.place().noun() == Noun.DROPDOWN
                                        || namesAField(scope.place()))
                            .isPresent()
                        && e.offers(text))) {
      return "it is one of the dropdown's options";
    }
    if (!check.present() && observer.secrets().mayHide(text, sight.screen())) {
      return "the screen shows a secret of which that text is a part";
    }
    if (!check.present()
        && check
            .scope()
            .filter(
                scope -> !inScope(sight.screen()).isEmpty() && isElsewhere() && !isCertain(scope))
            .isPresent()) {
      return "it is on the screen, and may be in what is meant by "
          + check.scope().get().place().describe();
    }
    if (!check.present()) {
      boolean noneShows =
          isIn(Noun.TOAST, Noun.ALERT, Noun.TOOLTIP)
              && TextSearch.find(text, sight.screen().elements()).isEmpty();
      return sight.doubtOfAbsence(noneShows ? Optional.empty() : check.scope());
    }
    String onACanvas = sight.screenIndex().doubtOfCanvas(check.scope());
    if (!onACanvas.isEmpty()) {
      return "it was not found; " + onACanvas;
    }
    if (sight.screen().isPartlyUnread()) {
      return "a part of the page could not be read";
    }
    if (TextSearch.find(text, inScope(sight.screen())).stream()
        .anyMatch(runs -> isTyped(runs, sight.screen()) && isInARichEditor(runs.get(0)))) {
      return "it is only in the editor that it was typed into";
    }
    return check
        .scope()
        .filter(scope -> isElsewhere() && !isCertain(scope))
        .map(
            scope ->
                "it is on the screen, but "
                    + (inScope(sight.screen()).isEmpty()
                        ? scope.describeAbsence() + " that could be made out"
                        : "perhaps not in what is meant by " + scope.place().describe()))
        .orElse("");
  }

  private boolean isElsewhere() {
    return TextSearch.find(text, sight.screen().elements()).stream()
        .anyMatch(runs -> !isTyped(runs, sight.screen()));
  }

  /** Whether a place that lacks the text is sure to be the one that the step names. */
  private boolean isCertain(Scope scope) {
    Target place = scope.place();
    List<Element> inScope = inScope(sight.screen());
    if (inScope.isEmpty()) {
      return place.isJustA(Noun.DIALOG) || new Absence(sight.screenIndex()).isOffThePage(place);
    }
    // A folder or a tab that holds only its own name shows its content somewhere else.
    if (!place.label().isEmpty()
        && (place.noun() == Noun.ITEM || place.noun() == Noun.ANY)
        && inScope.stream().filter(e -> e.role() == Role.TEXT && Words.hasLetters(e.text())).count()
            == 1
        && (!Absence.isMarked(inScope.get(0))
            || inScope.stream().anyMatch(e -> e.role() == Role.LINK))) {
      return false;
    }
    // "The article" may be any part of the page, and not an entry of its lists.
    if (place.isJustA(Noun.ITEM)) {
      return false;
    }
    // A field's error may lie outside the box that holds the field.
    if (!check.present() && (place.noun().isInput() || namesAField(place))) {
      return false;
    }
    if (place.isJustA(Noun.LIST)) {
      // Many a list is not marked as one, and is a column of links or of rows.
      return TextSearch.find(text, sight.screen().elements()).stream()
          .allMatch(
              runs ->
                  sight
                      .screen()
                      .lineage(runs.get(0))
                      .noneMatch(
                          e ->
                              (e.role() == Role.LINK || e.is(Trait.ROW))
                                  && sight.screen().siblingsOf(e).stream()
                                      .anyMatch(
                                          next ->
                                              next.role() == e.role()
                                                  && !next.box().sharesLineWith(e.box()))));
    }
    return place.label().isEmpty()
        || (place.label().isQuoted() && place.isLiteral())
        || (place.noun() != Noun.ANY && Absence.isMarked(inScope.get(0)))
        || sight.isALabel(place.label());
  }

  /** What the tester typed into a field is that field's value, and not the page's text. */
  private boolean isTyped(List<Element> runs, Screen screen) {
    return check
            .scope()
            .filter(scope -> scope.place().noun().isInput() || namesAField(scope.place()))
            .isEmpty()
        && runs.stream()
            .allMatch(
                run ->
                    !run.is(Trait.PLACEHOLDER)
                        && screen.elements().stream()
                            .anyMatch(
                                e ->
                                    e.role() == Role.FIELD
                                        && showsTheValueOf(e, run, screen)
                                        && observer.hasTyped(e.text(), text)));
  }

  /** A field may be transparent, over a copy of its text. */
  private static boolean showsTheValueOf(Element field, Element run, Screen screen) {
    return screen.holds(field, run)
        || (run.box().shareIn(field.box()) > .9
            && !field.is(Trait.BLOCKED)
            && Words.contains(field.text(), run.text()));
  }

  private boolean namesAField(Target place) {
    return place.noun() == Noun.ANY
        && sight.screenIndex().inputs().all().stream()
            .anyMatch(input -> input.answersTo(place.label()));
  }

  private boolean isInARichEditor(Element run) {
    return !run.lines().isEmpty() && !run.is(Trait.UNSTYLED);
  }

  /** A price that is struck through is not what a thing costs. */
  private boolean isAnOldValue(List<Element> runs) {
    return check.present()
        && check.scope().filter(scope -> scope.relation() == Scope.Relation.OF).isPresent()
        && !runs.isEmpty()
        && runs.stream().allMatch(run -> run.is(Trait.STRUCK))
        && !StringUtils.getDigits(text).isEmpty();
  }

  private boolean isIn(Noun... nouns) {
    return check
        .scope()
        .filter(scope -> Stream.of(nouns).anyMatch(scope.place()::isJustA))
        .isPresent();
  }

  private List<Element> inScope(Screen screen) {
    return (screen.equals(sight.screen()) ? sight.screenIndex() : new ScreenIndex(screen))
        .scopes()
        .elementsIn(check.scope());
  }

  private Finding search(View view) {
    if ((check.scope().isEmpty() || isIn(Noun.ALERT, Noun.DIALOG))
        && view.alerts().stream().anyMatch(alert -> Words.contains(alert, text))) {
      return new Finding(
          Truth.TRUE,
          view.now(),
          List.of(),
          "it was in the browser's own alert after the last action");
    }
    if (inScope(view.now().screen()).stream()
        .anyMatch(
            e -> !e.markup().bubble().isEmpty() && Words.contains(e.markup().bubble(), text))) {
      return new Finding(
          Truth.TRUE, view.now(), List.of(), "it is in the browser's own bubble at a field");
    }
    Finding best = inViewport(view.now());
    // A toast counts for as long as the action is the latest, so an absence cannot be had by
    // outwaiting it.
    for (View.Glimpse glimpse : view.gone()) {
      if ((glimpse.layer().kind() == Layer.Kind.TOAST
              || (check.present() && glimpse.layer().callsItselfAMessage()))
          && (check.scope().isEmpty() || isIn(Noun.TOAST, Noun.ALERT))) {
        for (List<Element> runs :
            TextSearch.find(text, glimpse.frame().screen().subtree(glimpse.layer().surface()))) {
          best =
              better(
                  best,
                  new Finding(
                      glimpse.frame().canRead(runs),
                      glimpse.frame(),
                      runs,
                      "it was in a toast after the last action"));
        }
      }
    }
    if (!check.present()
        && best.seen() == Truth.FALSE
        && (check.scope().isEmpty() || isIn(Noun.TOAST, Noun.ALERT))
        && view.briefMessages().stream().anyMatch(message -> Words.mayContain(message, text))) {
      return new Finding(
          Truth.TRUE,
          view.now(),
          List.of(),
          "it showed after the last action, and went again; to allow that, write: "
              + check.text()
              + " disappears");
    }
    if (best.seen() != Truth.TRUE && check.extent() == Extent.PAGE) {
      best = byScrolling(best, view.now().screen());
    }
    return best;
  }

  private Finding inViewport(Frame frame) {
    List<List<Element>> matches = matches(frame.screen());
    if (matches.isEmpty()) {
      return new Finding(Truth.FALSE, frame, List.of(), whatIsThere(frame.screen()));
    }
    Finding best = read(matches.get(0), frame);
    for (int i = 1; i < matches.size() && best.seen() != Truth.TRUE; i++) {
      best = better(best, read(matches.get(i), frame));
    }
    return best;
  }

  private Finding read(List<Element> runs, Frame frame) {
    if (check.present() && runs.stream().anyMatch(frame::isLeftOver)) {
      return new Finding(
          Truth.FALSE, frame, runs, "it is only in a toast left over from an earlier action");
    }
    Truth seen = frame.canRead(runs);
    String why;
    if (seen == Truth.UNKNOWN && any(runs, Trait.UNCONFIRMED)) {
      why =
          "it may be there, but could not be read from the pixels for sure"
              + Ocr.missing().map(lack -> "; " + lack).orElse("");
    } else if (seen != Truth.FALSE) {
      why =
          seen == Truth.TRUE
              ? "it is on the screen"
              : "it is in the page, but too faint, moving, or too long for its field, to be sure that it can be read";
    } else if (any(runs, Trait.CLIPPED)) {
      why = "it is in the page, but cut off";
    } else if (any(runs, Trait.SCROLLED_AWAY)) {
      why = "it is in the page, but out of view";
    } else {
      why =
          any(runs, Trait.COVERED)
              ? "it is in the page, but covered"
              : "it is in the page, but cannot be told from its background";
    }
    return new Finding(seen, frame, runs, why);
  }

  private Finding byScrolling(Finding soFar, Screen start) {
    Finding best = soFar;
    Set<String> tried = new HashSet<>();
    Optional<Element> next = nextToReveal(start, tried);
    while (next.isPresent() && best.seen() != Truth.TRUE && tried.size() < MOST_SCROLLS) {
      tried.add(next.get().id());
      observer.device().perform(new Gesture.Reveal(next.get()));
      observer.settle();
      Frame frame = observer.frame();
      best = better(best, inViewport(frame));
      next = nextToReveal(frame.screen(), tried);
    }
    if (!tried.isEmpty()) {
      observer.device().perform(new Gesture.ScrollBack());
    }
    return next.isPresent() && best.seen() == Truth.FALSE
        ? new Finding(
            Truth.UNKNOWN,
            best.frame(),
            best.runs(),
            "the page has it in too many places to look at each")
        : best;
  }

  private Optional<Element> nextToReveal(Screen screen, Set<String> tried) {
    return matches(screen).stream()
        .filter(
            runs ->
                !any(runs, Trait.CLIPPED)
                    && (any(runs, Trait.SCROLLED_AWAY) || any(runs, Trait.COVERED)))
        .map(runs -> runs.get(0))
        .filter(run -> !tried.contains(run.id()))
        .findFirst();
  }

  private String whatIsThere(Screen screen) {
    List<Element> inScope = inScope(screen);
    if (inScope.isEmpty() && check.scope().isPresent()) {
      return check.scope().get().describeAbsence();
    }
    if (!TextSearch.find(text, inScope).isEmpty()) {
      return "it is only in the field that it was typed into";
    }
    List<String> texts =
        Passage.in(inScope).stream()
            .map(Passage::text)
            .filter(each -> each.length() < 200)
            .limit(2000)
            .toList();
    return !check.present() || texts.isEmpty()
        ? "it is not there"
        : "it is not there; the nearest text is " + Words.quote(Nearest.to(text, texts, 1).get(0));
  }

  private List<List<Element>> matches(Screen screen) {
    List<Element> inScope = inScope(screen);
    return (check.present()
            ? TextSearch.find(text, inScope)
            : TextSearch.findPossible(text, inScope))
        .stream().filter(runs -> !isTyped(runs, screen)).toList();
  }

  private static boolean any(List<Element> runs, Trait trait) {
    return runs.stream().anyMatch(run -> run.is(trait));
  }

  private static Finding better(Finding one, Finding other) {
    return other.seen().compareTo(one.seen()) > 0 ? other : one;
  }
}
