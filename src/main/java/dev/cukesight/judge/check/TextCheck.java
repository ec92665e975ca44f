package dev.cukesight.judge.check;

import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Appearance;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Checks whether a text is present or absent, and says when a miss proves nothing. */
final class TextCheck {
  private final CheckContext context;
  private final Screen screen;
  private final Check.Text check;
  private final String text;
  private final VisibleTextSearch search;
  private final List<Element> inScope;

  TextCheck(CheckContext context, Check.Text check) {
    this.context = context;
    this.screen = context.screen();
    this.check = check;
    this.text = check.text().text();
    this.inScope = context.index().elementsIn(check.scope());
    this.search = new VisibleTextSearch(context, check, inScope);
  }

  static CheckResult seen(CheckContext context, Label text, Optional<Scope> scope) {
    return new TextCheck(context, new Check.Text(text, true, ScreenOrPage.PAGE, scope)).evaluate();
  }

  CheckResult evaluate() {
    // An unknown secret ends the step here, and not as a missing text.
    context.observer().secrets().resolve(text);
    CheckResult found = search.find();
    if (check.present() && found.isTrue()) {
      CheckResult result =
          found.doubting(
              Truth.TRUE, isAnOldPrice(found.elements()), "it is there, but crossed out");
      Frame frame = found.frame().orElse(context.frame());
      return check
          .mood()
          .map(mood -> new MessageSeverityGuard(frame, mood == Appearance.Severity.SUCCESS))
          .map(guard -> guard.review(result))
          .orElse(result);
    }
    CheckResult result =
        found.doubting(Truth.FALSE, found.isFalse() ? doubt() : "").expecting(check.present());
    String hidden =
        result.isTrue()
            ? new HiddenTextGuard(context, text, inScope).doubt(search.matchesOn(screen))
            : "";
    return hidden.isEmpty() ? result : result.undecidable(hidden);
  }

  /** Why not finding the text proves nothing; empty if it does. */
  private String doubt() {
    if (!context.isALabel(check.text())) {
      return "the words are not on the screen, but without quotes they may be a description";
    }
    return check.present() ? doubtOfFailure() : doubtOfAbsence();
  }

  private String doubtOfFailure() {
    if (context.observation().goneMessages().stream().anyMatch(e -> Words.contains(e, text))) {
      return "it showed after the last action, but went again before this step; check it sooner";
    }
    List<List<Element>> matches = TextSearch.find(text, inScope);
    if (TextSearch.findPossible(text, inScope).size() > matches.size()) {
      return "the words are there, but the text around them may give them another meaning";
    }
    String onACanvas = context.index().doubtOfCanvas(check.scope());
    if (!onACanvas.isEmpty()) {
      return "it was not found; " + onACanvas;
    }
    if (screen.isPartlyUnread()) {
      return "a part of the page could not be read";
    }
    if (matches.stream()
        .anyMatch(runs -> search.isTyped(runs, screen) && isInARichEditor(runs.get(0)))) {
      return "it is only in the editor that it was typed into";
    }
    return uncertainScope()
        .map(
            scope ->
                inScope.isEmpty()
                    ? scope.describeAbsence() + " that could be made out"
                    : "perhaps not in what is meant by " + scope.place().describe())
        .map(why -> "it is on the screen, but " + why)
        .orElse("");
  }

  private String doubtOfAbsence() {
    boolean isInADropdown =
        check
            .scope()
            .map(Scope::place)
            .filter(place -> place.is(ElementKind.DROPDOWN) || search.namesAField(place))
            .isPresent();
    if (isInADropdown && inScope.stream().anyMatch(e -> e.offers(text))) {
      return "it is one of the dropdown's options";
    }
    if (context.observer().secrets().mayHide(text, screen)) {
      return "the screen shows a secret of which that text is a part";
    }
    Optional<Scope> uncertain = inScope.isEmpty() ? Optional.empty() : uncertainScope();
    if (uncertain.isPresent()) {
      return "it is on the screen, and may be in what is meant by "
          + uncertain.get().place().describe();
    }
    // A text that is nowhere on the page is in no toast, whether or not a toast shows.
    boolean isInNoNotice =
        search.isScopedTo(ElementKind.TOAST, ElementKind.ALERT, ElementKind.TOOLTIP)
            && anywhere().findAny().isEmpty();
    return context.doubtOfAbsence(isInNoNotice ? Optional.empty() : check.scope());
  }

  /** The step's scope, if it may have been found wrongly and the text is elsewhere. */
  private Optional<Scope> uncertainScope() {
    return check
        .scope()
        .filter(scope -> anywhere().anyMatch(runs -> !search.isTyped(runs, screen)))
        .filter(scope -> !isCertain(scope.place()));
  }

  /** Whether the elements in scope are certainly the place that the step names. */
  private boolean isCertain(Target place) {
    if (inScope.isEmpty()) {
      return place.isOnlyKind(ElementKind.DIALOG)
          || new AbsenceProof(context.index()).isNowhereOnPage(place);
    }
    boolean marked = AbsenceProof.isMarkedContainer(inScope.get(0));
    // A folder or a tab that holds only its own name shows its content somewhere else.
    boolean isOnlyAName =
        !place.label().isEmpty()
            && place.is(ElementKind.ITEM, ElementKind.ANY)
            && inScope.stream().filter(e -> e.isText() && Words.hasLetters(e.text())).count() == 1
            && (!marked || inScope.stream().anyMatch(e -> e.role() == Role.LINK));
    // A field's error may lie outside the box that holds the field.
    boolean mayLieOutside = !check.present() && search.isScopedToAField();
    // "The article" may be any part of the page, and not an entry of its lists.
    if (isOnlyAName || mayLieOutside || place.isOnlyKind(ElementKind.ITEM)) {
      return false;
    }
    if (place.isOnlyKind(ElementKind.LIST)) {
      return anywhere().noneMatch(runs -> screen.isInside(runs.get(0), this::isInAnUnmarkedList));
    }
    return place.label().isEmpty()
        || (marked && !place.is(ElementKind.ANY))
        || context.isALabel(place.label());
  }

  /** Many a list is only a column of links or of rows. */
  private boolean isInAnUnmarkedList(Element entry) {
    return (entry.role() == Role.LINK || entry.is(Trait.ROW))
        && screen.siblingsOf(entry).stream()
            .anyMatch(e -> e.role() == entry.role() && !e.box().sharesLineWith(entry.box()));
  }

  private Stream<List<Element>> anywhere() {
    return TextSearch.find(text, screen.elements()).stream();
  }

  private static boolean isInARichEditor(Element run) {
    return !run.lines().isEmpty() && !run.is(Trait.UNSTYLED);
  }

  /** A price that is struck through is not what a product costs. */
  private boolean isAnOldPrice(List<Element> runs) {
    return check.scope().filter(scope -> scope.relation() == Scope.Relation.OF).isPresent()
        && !runs.isEmpty()
        && runs.stream().allMatch(run -> run.is(Trait.STRUCK))
        && !StringUtils.getDigits(text).isEmpty();
  }
}
