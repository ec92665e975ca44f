package dev.cukesight.judge.check;

import static dev.cukesight.phrase.ElementKind.ANY;
import static dev.cukesight.phrase.ElementKind.ITEM;
import static dev.cukesight.phrase.ElementKind.LIST;
import static dev.cukesight.phrase.ElementKind.ROW;
import static dev.cukesight.phrase.ElementKind.TABLE;
import static java.util.stream.Collectors.joining;

import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.ItemList;
import dev.cukesight.find.KindRecogniser;
import dev.cukesight.find.LabelMatcher;
import dev.cukesight.find.TableFinder;
import dev.cukesight.find.TextSearch;
import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.CountRange;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Counts the occurrences of a text, or the elements of a kind. */
record CountCheck(CheckContext context) {
  private static final Lexicon WORDS = Lexicon.of("tables");
  private static final Pattern ANY_ENTRY = WORDS.pattern("any-entry");
  private static final Pattern AMOUNT =
      Pattern.compile(".*(?:[ \\d]|%s)".formatted(WORDS.regex("measure-word")));

  CheckResult occurrences(Check.Occurs check) {
    List<List<Element>> matches =
        TextSearch.find(check.text().text(), context.index().elementsIn(check.scope()));
    List<Element> firstRuns = matches.stream().map(runs -> runs.get(0)).toList();
    return counted(firstRuns, matches.stream().map(this::isReadable), check.times(), check.scope())
        .doubting(
            Truth.TRUE,
            matches.isEmpty() && !context.isALabel(check.text()),
            "the words may be a description");
  }

  /** The page may state the count in the step's own words, as in "3 results". */
  CheckResult elements(Check.Count check) {
    if (check.words().isEmpty() || check.state().isPresent()) {
      return byCounting(check);
    }
    Label words = Label.quoted(check.words());
    CheckResult asText = TextCheck.seen(context, words, Optional.empty());
    // "Choose at least 3 items" does not say how many there are.
    boolean mayBeARule =
        check.amount().least() != check.amount().most()
            && check.target().is(ITEM)
            && LabelMatcher.wholeTexts(words, context.screen().elements()).isEmpty();
    return asText.isTrue() && !mayBeARule
        ? asText
        : byCounting(check)
            .doubting(
                Truth.FALSE,
                asText.isTrue(),
                "the screen has those words in a longer text, which may not be about the count");
  }

  private Truth isReadable(List<Element> runs) {
    return runs.stream().anyMatch(run -> run.isAny(Trait.SCROLLED_AWAY, Trait.COVERED))
        ? context.maySee(runs.get(0), runs)
        : context.frame().canRead(runs);
  }

  private CheckResult byCounting(Check.Count check) {
    Target target = check.target();
    Optional<DisplayedValue> figure = statedFigure(target).filter(e -> check.state().isEmpty());
    if (figure.isPresent()) {
      int number = Integer.parseInt(figure.get().text());
      Element element = figure.get().element();
      Truth visible = context.canSee(element, figure.get().runs());
      return CheckResult.of(
          check.amount().covers(number, number).and(visible),
          "the page gives it as " + number,
          element);
    }
    if (target.label().isEmpty() && target.is(ROW, ITEM)) {
      return entries(check);
    }
    if (target.is(ANY) && !target.label().isQuoted()) {
      Target items = Target.any(ITEM).within(target.scope());
      return namesAllRows(target)
          ? entries(new Check.Count(items, check.amount(), check.state(), ""))
          : CheckResult.unknown("the page marks no such things");
    }
    List<Element> rows = rowsWithCell(target);
    List<Element> found = rows.isEmpty() ? context.index().locateAll(target) : rows;
    if (found.isEmpty()) {
      CheckResult absent = new PresenceCheck(context, new Check.Shown(target, false)).evaluate();
      if (!absent.isTrue()) {
        return CheckResult.unknown(absent.seen());
      }
    }
    return counted(found, check);
  }

  /** "The number of late returns" may be a figure that the page shows under those words. */
  private Optional<DisplayedValue> statedFigure(Target target) {
    if (target.label().isEmpty()
        || target.label().isQuoted()
        || target.noun().isControl()
        || (!target.is(ANY) && target.asOneLabel().isEmpty())) {
      return Optional.empty();
    }
    Target whole =
        target.asOneLabel().stream().filter(reading -> reading.is(ANY)).findFirst().orElse(target);
    List<DisplayedValue> values = context.index().values().of(whole.with(ANY));
    return values.stream()
        .filter(value -> values.size() == 1 && value.certain() && value.text().matches("\\d{1,6}"))
        .findFirst();
  }

  /** Rows are counted by any of their cells, as in: 2 "Overdue" rows. */
  private List<Element> rowsWithCell(Target target) {
    Screen screen = context.screen();
    if (!target.noun().isEntry()
        || target.label().style() != Label.Style.QUOTED
        || target.ordinal() != 0) {
      return List.of();
    }
    return LabelMatcher.wholeTexts(target.label(), context.index().elementsIn(target.scope()))
        .stream()
        .filter(run -> screen.isInside(run, Element::isDataCell))
        .flatMap(run -> screen.closest(run, e -> e.is(Trait.ROW)).stream())
        .distinct()
        .toList();
  }

  /** On a page about claims, "4 claims" are all the rows, but "2 admins" are only some. */
  private boolean namesAllRows(Target target) {
    String word = target.label().text();
    List<Element> body =
        context.index().elementsIn(target.scope()).stream()
            .filter(e -> !context.screen().isInside(e, Trait.COLUMN_HEADER))
            .toList();
    String bodyText = TextPassage.in(body).stream().map(TextPassage::text).collect(joining(" "));
    return target.holder().filter(place -> place.is(TABLE, LIST)).isPresent()
        && context
            .index()
            .values()
            .mainHeadings()
            .anyMatch(heading -> Words.contains(heading, word))
        && !Words.contains(bodyText, StringUtils.chop(word));
  }

  private CheckResult entries(Check.Count check) {
    TableFinder tables = context.index().tables();
    String noun = AMOUNT.matcher(Words.normalise(check.words())).replaceFirst("");
    List<ItemList> lists =
        noun.isEmpty() || ANY_ENTRY.matcher(noun).matches()
            ? tables.listsIn(
                context.index().elementsIn(check.target().scope()), check.target().noun())
            : tables.lists(Target.of(new Label(noun, Label.Style.WORDS), LIST));
    if (lists.size() != 1) {
      return lists.isEmpty()
          ? CheckResult.unknown(CheckResult.NO_LIST)
          : CheckResult.tie(lists.stream().map(ItemList::root).toList());
    }
    ItemList list = lists.get(0);
    boolean hasEnough =
        check.amount().most() == Integer.MAX_VALUE
            && list.entries().size() >= check.amount().least();
    return list.mayHaveUndrawnEntries(context.screen()) && !hasEnough
        ? CheckResult.unknown(CheckResult.PARTLY_DRAWN)
        : counted(list.entries(), check);
  }

  private CheckResult counted(List<Element> found, Check.Count check) {
    Stream<Truth> others =
        new KindRecogniser(context.index())
            .possibleBesides(found, check.target()).stream().map(other -> Truth.UNKNOWN);
    Stream<Truth> counts = Stream.concat(found.stream().map(e -> counts(e, check)), others);
    return counted(found, counts, check.amount(), check.target().scope());
  }

  private Truth counts(Element element, Check.Count check) {
    ElementKind noun = check.target().noun().isEntry() ? ROW : check.target().noun();
    Truth visible =
        context.index().inputs().at(element).isPresent()
            ? Truth.TRUE
            : context.maySee(element, context.screen().runsIn(element));
    return check
        .state()
        .map(state -> visible.and(new VisibleStateReader(context).is(state, element, noun)))
        .orElse(visible);
  }

  private CheckResult counted(
      List<Element> found, Stream<Truth> counts, CountRange amount, Optional<Scope> scope) {
    List<Truth> all = counts.toList();
    int certain = Collections.frequency(all, Truth.TRUE);
    int possible = certain + Collections.frequency(all, Truth.UNKNOWN);
    String seen =
        "the count is " + certain + (possible > certain ? ", and may be up to " + possible : "");
    return new CheckResult(amount.covers(certain, possible), seen, found)
        .doubting(Truth.TRUE, context.doubtOfAbsence(scope))
        .doubting(Truth.FALSE, context.index().doubtOfCanvas(scope));
  }
}
