package dev.cukesight.phrase;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Words;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a sentence, or the rows of a table, as claims. */
final class ClaimReader {
  static final Duration LONGEST_WAIT = Duration.ofMinutes(10);
  static final Lexicon WORDS = Lexicon.of("claims");
  private static final Pattern PAGE_CLAUSE = WORDS.pattern("page-clause");

  private ClaimReader() {}

  static Claim claim(Sentence sentence) {
    return claim(sentence.whole(), sentence.attached().isEmpty());
  }

  /** Empty unless the step is a heading with one claim in each row. */
  static Optional<Instruction> table(ChartParser heading, Sentence sentence) {
    List<List<String>> rows =
        sentence.rows().stream()
            .map(row -> row.stream().filter(cell -> !Words.normalise(cell).isEmpty()).toList())
            .toList();
    Optional<MatchedPhrase> phrase = heading.matchWhole("claims");
    if (phrase.isEmpty()
        || !sentence.docString().isBlank()
        || rows.stream().anyMatch(row -> row.size() != 1)) {
      return Optional.empty();
    }
    List<String> cells =
        DataTableReader.withoutHeader(rows).stream().map(row -> row.get(0)).toList();
    return Optional.of(table(cells, phrase.get().is("shown"), extentOf(heading)));
  }

  private static Instruction table(List<String> cells, boolean rowsAreShown, ScreenOrPage extent) {
    if (cells.isEmpty()
        || cells.size() > SentenceParser.MOST_CLAIMS
        || cells.stream().anyMatch(cell -> cell.length() > SentenceParser.LONGEST_SENTENCE)) {
      return Instruction.Unreadable.because(
          "This step needs a table of 1 to %d claims, each of at most %d characters."
              .formatted(SentenceParser.MOST_CLAIMS, SentenceParser.LONGEST_SENTENCE),
          "it has %d rows".formatted(cells.size()),
          "write one claim in each row under the step.");
    }
    return new Instruction.Claims(
        cells.stream().map(cell -> row(cell, rowsAreShown, extent)).toList());
  }

  /** A row may be a whole statement, or a noun phrase that completes the heading. */
  private static Claim row(String cell, boolean completesHeading, ScreenOrPage extent) {
    Claim alone = claim(cell, true);
    if (completesHeading && alone.forms().isEmpty()) {
      return claim(
          (extent == ScreenOrPage.PAGE ? "The page shows: " : "The screen shows: ") + cell, true);
    }
    ScreenOrPage wider = extent == ScreenOrPage.PAGE ? extent : alone.extent();
    return new Claim(cell, wider, alone.forms(), alone.part(), alone.timeLimit());
  }

  private static Claim claim(String text, boolean measurable) {
    ChartParser chart = new ChartParser(text);
    List<MeasurableForm> forms = measurable ? MeasurableFormReader.read(chart) : List.of();
    return new Claim(text, extentOf(chart, forms), forms, partOf(chart), timeLimitOf(chart));
  }

  /** A list goes on below the fold, so what is said of all its entries is said of the page. */
  private static boolean isAboutAWholeList(ChartParser chart) {
    return chart.mentions("collection")
        && (chart.mentions("denial-word") || chart.mentions("universal-word"))
        && !chart.mentions("the-screen")
        && !chart.mentions("overlay-word");
  }

  /** How long a claim that ends in "for 5 seconds" is watched. */
  static Duration watchOf(ChartParser chart) {
    Stream<MatchedPhrase> spans =
        chart.anywhere("watched").filter(span -> span.to() == chart.tokens().size());
    return firstTimeIn(spans).filter(time -> chart.mentions("denial-word")).orElse(Duration.ZERO);
  }

  private static Optional<Target> partOf(ChartParser chart) {
    try {
      return chart
          .at("part-shows", 0)
          .filter(opening -> !chart.mentions("beyond-the-part"))
          .map(opening -> new ClaimTargetReader(chart).target(opening.part("thing")))
          .filter(part -> part.noun().isRegion() && !part.noun().isMessage());
    } catch (NotUnderstood e) {
      return Optional.empty();
    }
  }

  /** A time in the middle of a claim, or a long one, is more likely what the screen promises. */
  private static Optional<Claim.TimeLimit> timeLimitOf(ChartParser chart) {
    SentenceTokens tokens = chart.tokens();
    Predicate<MatchedPhrase> isAtAnEnd = limit -> limit.from() == 0 || limit.to() == tokens.size();
    boolean anywhere = tokens.language().putsTimeBeforeVerb();
    Optional<Duration> time =
        firstTimeIn(
            chart.anywhere("time-limit").filter(limit -> anywhere || isAtAnEnd.test(limit)));
    return time.isPresent() || chart.mentions("eventually")
        ? Optional.of(new Claim.TimeLimit(time))
        : Optional.empty();
  }

  private static Optional<Duration> firstTimeIn(Stream<MatchedPhrase> phrases) {
    return phrases
        .map(phrase -> CheckReader.duration(phrase.part("time")))
        .filter(time -> time.compareTo(LONGEST_WAIT) <= 0)
        .findFirst();
  }

  private static ScreenOrPage extentOf(ChartParser chart, List<MeasurableForm> forms) {
    if (!forms.isEmpty() && forms.stream().allMatch(MeasurableForm::countsOverlays)) {
      return ScreenOrPage.SCREEN;
    }
    boolean page =
        chart.mentions("anywhere-on-the-page") || (forms.isEmpty() && isAboutAWholeList(chart));
    return page ? ScreenOrPage.PAGE : extentOf(chart);
  }

  private static ScreenOrPage extentOf(ChartParser chart) {
    boolean page =
        chart.startsWith("whole-page")
            || (chart.startsWith("perception") && !chart.has("the-screen"))
            || PAGE_CLAUSE.matcher(String.join(" ", chart.tokens().words())).find();
    return page ? ScreenOrPage.PAGE : ScreenOrPage.SCREEN;
  }
}
