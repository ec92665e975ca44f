package dev.cukesight.judge.check;

import dev.cukesight.device.Gesture;
import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.Overlay;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.EditDistance;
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

  private record TextMatch(Truth seen, Frame frame, List<Element> runs, String why) {}

  private final CheckContext context;
  private final ScreenObserver observer;
  private final Check.Text check;
  private final String text;

  TextCheck(CheckContext context, Check.Text check) {
    this.context = context;
    this.observer = context.observer();
    this.check = check;
    this.text = check.text().text();
  }

  /** Decides at once. The page is left scrolled as it was. */
  CheckResult answer() {
    observer.secrets().resolve(text);
    TextMatch textMatch = search(context.view());
    CheckResult result =
        new CheckResult(
                textMatch.seen(),
                textMatch.why(),
                textMatch.runs(),
                Optional.of(textMatch.frame()),
                false)
            .doubting(Truth.FALSE, textMatch.seen() == Truth.FALSE ? doubt() : "")
            .doubting(
                Truth.TRUE, isAnOldValue(textMatch.runs()) ? "it is there, but crossed out" : "")
            .expecting(check.present());
    if (textMatch.seen() == Truth.TRUE && check.present()) {
      return check
          .mood()
          .map(
              severity ->
                  new MessageSeverityCheck(textMatch.frame(), textMatch.runs())
                      .weigh(severity, result))
          .orElse(result);
    }
    String hidden =
        result.holds() == Truth.TRUE
            ? new HiddenTextGuard(context, text, inScope(context.screen()))
                .doubt(matches(context.screen()))
            : "";
    return hidden.isEmpty() ? result : result.undecidable(hidden);
  }

  /**
   * Not finding the text proves nothing on a page that we cannot read, or in a part that we do not
   * recognise.
   */
  private String doubt() {
    if (!context.isALabel(check.text())) {
      return "the words are not on the screen, but without quotes they may be a description";
    }
    if (check.present()
        && context.view().goneMessages().stream()
            .anyMatch(message -> Words.contains(message, text))) {
      return "it showed after the last action, but went again before this step; check it sooner";
    }
    if (check.present()
        && TextSearch.findPossible(text, inScope(context.screen())).size()
            > TextSearch.find(text, inScope(context.screen())).size()) {
      return "the words are there, but the text around them may give them another meaning";
    }
    if (!check.present()
        && inScope(context.screen()).stream()
            .anyMatch(
                e ->
                    check
                            .scope()
                            .filter(
                                scope ->
                                    scope.place().noun() == ElementKind.DROPDOWN
                                        || namesAField(scope.place()))
                            .isPresent()
                        && e.offers(text))) {
      return "it is one of the dropdown's options";
    }
    if (!check.present() && observer.secrets().mayHide(text, context.screen())) {
      return "the screen shows a secret of which that text is a part";
    }
    if (!check.present()
        && check
            .scope()
            .filter(
                scope -> !inScope(context.screen()).isEmpty() && isElsewhere() && !isCertain(scope))
            .isPresent()) {
      return "it is on the screen, and may be in what is meant by "
          + check.scope().get().place().describe();
    }
    if (!check.present()) {
      boolean noneShows =
          isIn(ElementKind.TOAST, ElementKind.ALERT, ElementKind.TOOLTIP)
              && TextSearch.find(text, context.screen().elements()).isEmpty();
      return context.doubtOfAbsence(noneShows ? Optional.empty() : check.scope());
    }
    String onACanvas = context.screenIndex().doubtOfCanvas(check.scope());
    if (!onACanvas.isEmpty()) {
      return "it was not found; " + onACanvas;
    }
    if (context.screen().isPartlyUnread()) {
      return "a part of the page could not be read";
    }
    if (TextSearch.find(text, inScope(context.screen())).stream()
        .anyMatch(runs -> isTyped(runs, context.screen()) && isInARichEditor(runs.get(0)))) {
      return "it is only in the editor that it was typed into";
    }
    return check
        .scope()
        .filter(scope -> isElsewhere() && !isCertain(scope))
        .map(
            scope ->
                "it is on the screen, but "
                    + (inScope(context.screen()).isEmpty()
                        ? scope.describeAbsence() + " that could be made out"
                        : "perhaps not in what is meant by " + scope.place().describe()))
        .orElse("");
  }

  private boolean isElsewhere() {
    return TextSearch.find(text, context.screen().elements()).stream()
        .anyMatch(runs -> !isTyped(runs, context.screen()));
  }

  /** Whether a place that lacks the text is sure to be the one that the step names. */
  private boolean isCertain(Scope scope) {
    Target place = scope.place();
    List<Element> inScope = inScope(context.screen());
    if (inScope.isEmpty()) {
      return place.isOnlyKind(ElementKind.DIALOG)
          || new AbsenceProof(context.screenIndex()).isNowhereOnPage(place);
    }
    // A folder or a tab that holds only its own name shows its content somewhere else.
    if (!place.label().isEmpty()
        && (place.noun() == ElementKind.ITEM || place.noun() == ElementKind.ANY)
        && inScope.stream().filter(e -> e.role() == Role.TEXT && Words.hasLetters(e.text())).count()
            == 1
        && (!AbsenceProof.isMarkedContainer(inScope.get(0))
            || inScope.stream().anyMatch(e -> e.role() == Role.LINK))) {
      return false;
    }
    // "The article" may be any part of the page, and not an entry of its lists.
    if (place.isOnlyKind(ElementKind.ITEM)) {
      return false;
    }
    // A field's error may lie outside the box that holds the field.
    if (!check.present() && (place.noun().isInput() || namesAField(place))) {
      return false;
    }
    if (place.isOnlyKind(ElementKind.LIST)) {
      // Many a list is not marked as one, and is a column of links or of rows.
      return TextSearch.find(text, context.screen().elements()).stream()
          .allMatch(
              runs ->
                  context
                      .screen()
                      .lineage(runs.get(0))
                      .noneMatch(
                          e ->
                              (e.role() == Role.LINK || e.is(Trait.ROW))
                                  && context.screen().siblingsOf(e).stream()
                                      .anyMatch(
                                          next ->
                                              next.role() == e.role()
                                                  && !next.box().sharesLineWith(e.box()))));
    }
    return place.label().isEmpty()
        || (place.label().isQuoted() && place.isLiteral())
        || (place.noun() != ElementKind.ANY && AbsenceProof.isMarkedContainer(inScope.get(0)))
        || context.isALabel(place.label());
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
    return place.noun() == ElementKind.ANY
        && context.screenIndex().inputs().all().stream()
            .anyMatch(input -> input.hasLabel(place.label()));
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

  private boolean isIn(ElementKind... nouns) {
    return check
        .scope()
        .filter(scope -> Stream.of(nouns).anyMatch(scope.place()::isOnlyKind))
        .isPresent();
  }

  private List<Element> inScope(Screen screen) {
    return (screen.equals(context.screen()) ? context.screenIndex() : new ScreenIndex(screen))
        .scopes()
        .elementsIn(check.scope());
  }

  private TextMatch search(Observation observation) {
    if ((check.scope().isEmpty() || isIn(ElementKind.ALERT, ElementKind.DIALOG))
        && observation.alerts().stream().anyMatch(alert -> Words.contains(alert, text))) {
      return new TextMatch(
          Truth.TRUE,
          observation.now(),
          List.of(),
          "it was in the browser's own alert after the last action");
    }
    if (inScope(observation.now().screen()).stream()
        .anyMatch(
            e -> !e.markup().bubble().isEmpty() && Words.contains(e.markup().bubble(), text))) {
      return new TextMatch(
          Truth.TRUE, observation.now(), List.of(), "it is in the browser's own bubble at a field");
    }
    TextMatch best = inViewport(observation.now());
    // A toast counts for as long as the action is the latest, so an absence cannot be had by
    // outwaiting it.
    for (Observation.TransientOverlay transientOverlay : observation.goneOverlays()) {
      if ((transientOverlay.overlay().kind() == Overlay.Kind.TOAST
              || (check.present() && transientOverlay.overlay().isMarkedAsMessage()))
          && (check.scope().isEmpty() || isIn(ElementKind.TOAST, ElementKind.ALERT))) {
        for (List<Element> runs :
            TextSearch.find(
                text,
                transientOverlay.frame().screen().subtree(transientOverlay.overlay().surface()))) {
          best =
              better(
                  best,
                  new TextMatch(
                      transientOverlay.frame().canRead(runs),
                      transientOverlay.frame(),
                      runs,
                      "it was in a toast after the last action"));
        }
      }
    }
    if (!check.present()
        && best.seen() == Truth.FALSE
        && (check.scope().isEmpty() || isIn(ElementKind.TOAST, ElementKind.ALERT))
        && observation.goneMessages().stream()
            .anyMatch(message -> Words.mayContain(message, text))) {
      return new TextMatch(
          Truth.TRUE,
          observation.now(),
          List.of(),
          "it showed after the last action, and went again; to allow that, write: "
              + check.text()
              + " disappears");
    }
    if (best.seen() != Truth.TRUE && check.extent() == ScreenOrPage.PAGE) {
      best = byScrolling(best, observation.now().screen());
    }
    return best;
  }

  private TextMatch inViewport(Frame frame) {
    List<List<Element>> matches = matches(frame.screen());
    if (matches.isEmpty()) {
      return new TextMatch(Truth.FALSE, frame, List.of(), whatIsThere(frame.screen()));
    }
    TextMatch best = read(matches.get(0), frame);
    for (int i = 1; i < matches.size() && best.seen() != Truth.TRUE; i++) {
      best = better(best, read(matches.get(i), frame));
    }
    return best;
  }

  private TextMatch read(List<Element> runs, Frame frame) {
    if (check.present() && runs.stream().anyMatch(frame::isInStaleToast)) {
      return new TextMatch(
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
    return new TextMatch(seen, frame, runs, why);
  }

  private TextMatch byScrolling(TextMatch soFar, Screen start) {
    TextMatch best = soFar;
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
        ? new TextMatch(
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
        TextPassage.in(inScope).stream()
            .map(TextPassage::text)
            .filter(each -> each.length() < 200)
            .limit(2000)
            .toList();
    return !check.present() || texts.isEmpty()
        ? "it is not there"
        : "it is not there; the nearest text is "
            + Words.quote(EditDistance.nearest(text, texts, 1).get(0));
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

  private static TextMatch better(TextMatch one, TextMatch other) {
    return other.seen().compareTo(one.seen()) > 0 ? other : one;
  }
}
