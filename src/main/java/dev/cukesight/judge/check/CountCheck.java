package dev.cukesight.judge.check;

import static java.util.stream.Collectors.joining;

import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.DisplayedValueReader;
import dev.cukesight.find.ItemList;
import dev.cukesight.find.KindRecogniser;
import dev.cukesight.find.LabelMatcher;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TextSearch;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.CountRange;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Counts a text, or the things of a kind. */
record CountCheck(CheckContext sight) {
  private static final Pattern ANY_ENTRY =
      Pattern.compile("items?|entry|entries|records?|results?|elements?|项|条目|记录|数据|结果");

  CheckResult occurrences(Check.Occurs check) {
    List<List<Element>> matches =
        TextSearch.find(
            check.text().text(), sight.screenIndex().scopes().elementsIn(check.scope()));
    return counted(
            matches.stream().map(runs -> runs.get(0)).toList(),
            matches.stream()
                .map(
                    runs ->
                        runs.stream()
                                .anyMatch(
                                    run -> run.is(Trait.SCROLLED_AWAY) || run.is(Trait.COVERED))
                            ? sight.maySee(runs.get(0), runs)
                            : sight.view().now().canRead(runs))
                .toList(),
            check.times())
        .doubting(Truth.TRUE, sight.doubtOfAbsence(check.scope()))
        .doubting(Truth.FALSE, sight.screenIndex().doubtOfCanvas(check.scope()))
        .doubting(
            Truth.TRUE,
            matches.isEmpty() && !sight.isALabel(check.text())
                ? "the words may be a description"
                : "");
  }

  CheckResult things(Check.Count check) {
    if (check.words().isEmpty() || check.state().isPresent()) {
      return byCounting(check);
    }
    CheckResult asText = new TextCheck(sight, Check.Text.seen(check.words())).answer();
    if (asText.holds() != Truth.TRUE) {
      return byCounting(check);
    }
    // "Choose at least 3 items" does not say how many there are.
    boolean mayBeARule =
        check.amount().least() != check.amount().most()
            && check.target().noun() == ElementKind.ITEM
            && LabelMatcher.matchingTexts(
                    Label.quoted(check.words()), sight.screen().elements(), false)
                .isEmpty();
    return mayBeARule
        ? byCounting(check)
            .doubting(
                Truth.FALSE,
                "the screen has those words in a longer text, which may not be about the count")
        : asText;
  }

  private CheckResult byCounting(Check.Count check) {
    Target target = check.target();
    // "The number of late returns" may be a figure that the page shows under those words.
    List<DisplayedValue> stated =
        check.state().isPresent()
                || target.label().isEmpty()
                || target.label().isQuoted()
                || target.noun().isControl()
            ? List.of()
            : new DisplayedValueReader(sight.screenIndex())
                .of(
                    target.asOneLabel().stream()
                        .filter(whole -> whole.noun() == ElementKind.ANY)
                        .findFirst()
                        .orElse(target)
                        .with(ElementKind.ANY));
    if (stated.size() == 1
        && stated.get(0).certain()
        && stated.get(0).text().matches("\\d{1,6}")
        && (target.noun() == ElementKind.ANY || !target.asOneLabel().isEmpty())) {
      DisplayedValue figure = stated.get(0);
      int number = Integer.parseInt(figure.text());
      return new CheckResult(
          check.amount().covers(number, number).and(sight.canSee(figure.element(), figure.runs())),
          "the page gives it as " + number,
          List.of(figure.element()));
    }
    if (target.label().isEmpty()
        && (target.noun() == ElementKind.ROW || target.noun() == ElementKind.ITEM)) {
      return entries(check);
    }
    if (target.noun() == ElementKind.ANY && !target.label().isQuoted()) {
      return entriesCalled(check);
    }
    List<Element> rows = rowsWithACellReading(target);
    List<Element> things = rows.isEmpty() ? new Locator(target, sight.screenIndex()).all() : rows;
    if (things.isEmpty()) {
      CheckResult absent = new PresenceCheck(sight).shown(new Check.Shown(target, false));
      return absent.holds() == Truth.TRUE
          ? counted(things, check)
          : CheckResult.unknown(absent.seen());
    }
    return counted(things, check);
  }

  /** Rows are counted by any of their cells, as in: 2 "Overdue" rows. */
  private List<Element> rowsWithACellReading(Target target) {
    Screen screen = sight.screen();
    return !target.noun().isEntry()
            || target.label().style() != Label.Style.QUOTED
            || target.label().isEmpty()
            || target.ordinal() != 0
        ? List.of()
        : LabelMatcher.matchingTexts(
                target.label(), sight.screenIndex().scopes().elementsIn(target.scope()), false)
            .stream()
            .filter(
                run ->
                    screen
                        .lineage(run)
                        .anyMatch(e -> e.is(Trait.CELL) && !e.is(Trait.COLUMN_HEADER)))
            .flatMap(run -> screen.lineage(run).filter(e -> e.is(Trait.ROW)).limit(1))
            .distinct()
            .toList();
  }

  /**
   * "4 claims" are the rows of a table on a page about claims. "2 admins" are only some of its
   * rows.
   */
  private CheckResult entriesCalled(Check.Count check) {
    Target target = check.target();
    ScreenIndex screenIndex = sight.screenIndex();
    String heading =
        new DisplayedValueReader(screenIndex)
            .of(Target.any(ElementKind.HEADING)).stream()
                .map(DisplayedValue::text)
                .collect(joining(" "));
    String inScope =
        TextPassage.in(
                screenIndex.scopes().elementsIn(target.scope()).stream()
                    .filter(
                        e ->
                            sight.screen().lineage(e).noneMatch(box -> box.is(Trait.COLUMN_HEADER)))
                    .toList())
            .stream()
            .map(TextPassage::text)
            .collect(joining(" "));
    boolean namesTheRows =
        target
                .scope()
                .filter(
                    scope ->
                        scope.place().noun() == ElementKind.TABLE
                            || scope.place().noun() == ElementKind.LIST)
                .isPresent()
            && Words.contains(heading, target.label().text())
            && !Words.contains(inScope, StringUtils.chop(target.label().text()));
    return namesTheRows
        ? entries(
            new Check.Count(
                Target.any(ElementKind.ITEM).within(target.scope()),
                check.amount(),
                check.state(),
                ""))
        : CheckResult.unknown("the page marks no such things");
  }

  private CheckResult entries(Check.Count check) {
    Target target = check.target();
    String noun = Words.normalise(check.words()).replaceFirst(".*[ \\d个条位名件本笔张]", "");
    boolean isTheAppsOwnWord = !noun.isEmpty() && !ANY_ENTRY.matcher(noun).matches();
    List<ItemList> lists =
        isTheAppsOwnWord
            ? sight
                .screenIndex()
                .tables()
                .lists(Target.of(new Label(noun, Label.Style.WORDS), ElementKind.LIST))
            : sight
                .screenIndex()
                .tables()
                .listsIn(sight.screenIndex().scopes().elementsIn(target.scope()), target.noun());
    if (lists.size() != 1) {
      return lists.isEmpty()
          ? CheckResult.unknown("nothing there is marked as a list or a table")
          : CheckResult.tie(lists.stream().map(ItemList::root).toList());
    }
    if (lists.get(0).mayHaveUndrawnEntries(sight.screen())
        && !(check.amount().most() == Integer.MAX_VALUE
            && lists.get(0).entries().size() >= check.amount().least())) {
      return CheckResult.unknown("the list may draw only the entries that are in view");
    }
    return counted(lists.get(0).entries(), check);
  }

  private CheckResult counted(List<Element> things, Check.Count check) {
    StateCheck states = new StateCheck(sight);
    ElementKind noun = check.target().noun().isEntry() ? ElementKind.ROW : check.target().noun();
    List<Truth> counts =
        things.stream()
            .map(
                thing ->
                    (sight.screenIndex().inputs().at(thing).isPresent()
                            ? Truth.TRUE
                            : sight.maySee(thing, sight.screen().runsIn(thing)))
                        .and(
                            check
                                .state()
                                .map(state -> states.is(state, thing, noun))
                                .orElse(Truth.TRUE)))
            .toList();
    int others =
        new KindRecogniser(sight.screenIndex()).possibleBesides(things, check.target()).size();
    return counted(
            things,
            Stream.concat(counts.stream(), Collections.nCopies(others, Truth.UNKNOWN).stream())
                .toList(),
            check.amount())
        .doubting(Truth.TRUE, sight.doubtOfAbsence(check.target().scope()))
        .doubting(Truth.FALSE, sight.screenIndex().doubtOfCanvas(check.target().scope()));
  }

  private static CheckResult counted(List<Element> things, List<Truth> counts, CountRange amount) {
    int certain = Collections.frequency(counts, Truth.TRUE);
    int possible = certain + Collections.frequency(counts, Truth.UNKNOWN);
    return new CheckResult(
        amount.covers(certain, possible),
        "the count is " + certain + (possible > certain ? ", and may be up to " + possible : ""),
        things);
  }
}
