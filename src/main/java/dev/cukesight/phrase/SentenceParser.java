package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * Reads a sentence. What the phrasebook cannot read is a claim if it states something, and a goal
 * if it asks for something to be done: an action is never passed off as a claim.
 */
@API(status = INTERNAL)
public final class SentenceParser {
  /**
   * In characters, for the step's text; the limit for its table or doc string is ten times this.
   */
  public static final int LONGEST_SENTENCE = 2000;

  public static final int MOST_CLAIMS = 50;

  /** How much dearer a reading is when it goes against the step's keyword. */
  private static final int AGAINST_THE_KEYWORD = 20;

  /** A label prints only its start. */
  private static final int QUOTATION_START = 40;

  /** They leave nothing to check, so from Java, with no keyword, their passive is an order. */
  private static final Set<String> GESTURES =
      Set.of("click", "double-click", "key", "reload-the-page");

  private static final Instruction DATA =
      Instruction.Unreadable.because(
          "This step says what data there is, which is not set up on the screen.",
          "",
          "send it to the app, as in: I send a POST request to \"/api/customers\". Or define the step in a .steps file, or in Java.");

  private final Sentence sentence;
  private final ChartParser chart;
  private final TargetReader targets;

  private SentenceParser(Sentence sentence, Optional<PreviousTarget> mention) {
    this.sentence = sentence;
    this.chart = new ChartParser(sentence.text());
    this.targets = new TargetReader(chart, mention, Optional.empty());
  }

  public static Instruction parse(Sentence sentence) {
    return parse(sentence, Optional.empty());
  }

  public static Instruction parse(Sentence sentence, Optional<PreviousTarget> mention) {
    if (sentence.text().length() > LONGEST_SENTENCE
        || sentence.attached().length() > 10 * LONGEST_SENTENCE) {
      return Instruction.Unreadable.because(
          "This step is too long.",
          "the limits are %d characters for a step and %d for its table or doc string"
              .formatted(LONGEST_SENTENCE, 10 * LONGEST_SENTENCE),
          "split it into shorter steps.");
    }
    return new SentenceParser(sentence, mention).instruction();
  }

  /** For a sentence whose loose reading the screen has not confirmed. */
  public static Instruction.Goal asAGoal(Sentence sentence) {
    return new SentenceParser(sentence, Optional.empty()).goal();
  }

  /** Whether it is in a language that has no phrasebook. One or two words may be in any. */
  public static Truth isForeign(Sentence sentence) {
    SentenceTokens tokens = new SentenceTokens(StringUtils.left(sentence.text(), LONGEST_SENTENCE));
    List<String> words = tokens.words().stream().filter(Words::hasLetters).toList();
    Phrasebook book = tokens.phrasebook();
    if (book != Phrasebook.DEFAULT
        || words.isEmpty()
        || words.stream().anyMatch(book::isOnlyItsOwn)
        || !isUnread(parse(sentence))) {
      return Truth.FALSE;
    }
    long unknown = words.stream().filter(word -> !book.knows(word)).count();
    return Truth.fromBounds(unknown >= 2 && 2 * unknown > words.size(), true);
  }

  private static boolean isUnread(Instruction instruction) {
    return instruction instanceof Instruction.Goal
        || instruction instanceof Instruction.CheckOrClaim
        || (instruction instanceof Instruction.Claims step
            && step.claims().stream().allMatch(claim -> claim.forms().isEmpty()));
  }

  private Instruction instruction() {
    Instruction read = asWritten();
    if (!(read instanceof Instruction.Assertion || read instanceof Instruction.Unreadable)
        && isAnAssertion()) {
      return new Instruction.Claims(List.of(ClaimReader.claim(sentence)));
    }
    if (read instanceof Instruction.Claims
        && sentence.attached().isEmpty()
        && chart.matchWhole("order-to-act").filter(order -> order.has("checks")).isPresent()
        && chart.startsWith("imperative")
        && isAnAssertion()) {
      return Instruction.Unreadable.because(
          "A step that says what should be is never carried out.",
          "this one also asks for an action",
          "put the action and the check in two steps.");
    }
    return statesData(read) ? DATA : read;
  }

  /** "There is a dialog" is about the screen, and is checked. */
  private boolean statesData(Instruction read) {
    if (sentence.expectsOutcome()
        || isAnAssertion()
        || ClaimReader.mentions(chart, "kept-on-the-screen")
        || ClaimReader.mentions(chart, "the-screen")) {
      return false;
    }
    boolean existence =
        ClaimReader.mentions(chart, "existence")
            && !chart.startsWith("imperative")
            && !chart.is("pronoun", 0);
    if (read instanceof Instruction.Goal) {
      return existence || chart.startsWith("data");
    }
    return existence
        && read instanceof Instruction.Assertion assertion
        && assertion
            .asCheck()
            .filter(
                check ->
                    check instanceof Check.OfElement ofElement
                        && !ofElement.target().noun().isEntry()
                        && ofElement.target().noun() != ElementKind.ANY)
            .isEmpty();
  }

  private Instruction asWritten() {
    if (sentence.attached().isEmpty()) {
      return ClaimReader.table(chart, sentence).or(this::known).orElseGet(this::inOwnWords);
    }
    return read("setup", step -> SetupReader.takesABody(step) ? setup(step) : null)
        .or(() -> read("table", this::table))
        .or(() -> ClaimReader.table(chart, sentence))
        .or(
            () ->
                known()
                    .filter(known -> !(known instanceof Instruction.CheckOrClaim))
                    .map(
                        known ->
                            Instruction.Unreadable.because(
                                "This step takes no table or doc string.",
                                "it has one, which would be ignored",
                                "remove it.")))
        .orElseGet(this::inOwnWords);
  }

  private Optional<Instruction> known() {
    Optional<Instruction> setup = read("setup", this::setup);
    if (setup
        .filter(read -> read instanceof Instruction.Assertion || !isAnAssertion())
        .isPresent()) {
      return setup;
    }
    if (isAnAssertion()) {
      return statement();
    }
    int bias = sentence.expectsOutcome() ? AGAINST_THE_KEYWORD : -AGAINST_THE_KEYWORD;
    boolean orderFirst =
        (isInThePerfect() && !chart.has("being"))
            || costOf("order-to-act") + bias <= costOf("statement-to-check");
    return orderFirst
        ? order().or(this::statement)
        : statement().or(() -> isStatement() ? Optional.empty() : order());
  }

  /** Whatever its verb, "I should go to the cart" is never made true. */
  private boolean isAnAssertion() {
    return chart.startsWith("assertion")
        || chart.anywhere("obligation").anyMatch(modal -> !isInALabel(modal))
        || (sentence.keyword() == Sentence.Keyword.THEN && isInThePerfect());
  }

  private boolean isInALabel(MatchedPhrase word) {
    int last = word.to() - 1;
    return last > 0
        && IntStream.rangeClosed(Math.max(1, word.from()), last)
            .anyMatch(chart.tokens()::isCapitalised);
  }

  /** "I have" and "the user has", with a verb after them. */
  private boolean isInThePerfect() {
    int subjectEnd = chart.at("doer", 0).map(MatchedPhrase::to).orElse(0);
    return subjectEnd > 0
        && (chart.at("perfect", subjectEnd).isPresent()
            || chart.at("perfect", subjectEnd - 1).isPresent());
  }

  /** Arranging what a step says after "Then" would make it true whatever happened. */
  private Instruction setup(MatchedPhrase step) {
    NotUnderstood.unless(!step.has("statement") || sentence.keyword() != Sentence.Keyword.THEN);
    return new SetupReader(targets, sentence).read(step);
  }

  private long costOf(String rule) {
    return chart.matchWhole(rule).map(MatchedPhrase::cost).orElse(Integer.MAX_VALUE);
  }

  private Optional<Instruction> order() {
    return read(
        "order-to-act",
        order -> {
          NotUnderstood.unless(
              !saysWhatAThingDoes(order)
                  && !statesAnOutcome(order)
                  && !describesWithoutAPassive(order));
          Action action = new ActionReader(targets).all(order.part("deeds"));
          return order
              .optional("checks")
              .<Instruction>map(
                  checks ->
                      new Instruction.ActThenCheck(
                          action, CheckReader.all(targets.after(action), checks)))
              .orElse(action);
        });
  }

  /**
   * "The open orders" opens nothing, and after "Then", "Save opens Settings" says what Save does.
   */
  private boolean saysWhatAThingDoes(MatchedPhrase order) {
    MatchedPhrase first = order.part("deeds").part("deed");
    boolean passive = first.part("action").has("passive");
    if (order.has("someone")) {
      int verb = order.part("someone").to();
      return !chart.tokens().word(verb).matches(ClaimReader.WORDS.regex("inflected-verb"))
          || (sentence.expectsOutcome() && (chart.is("article", 0) || !chart.is("by-hand", verb)));
    }
    return chart.is("article", 0) && !order.has("person") && !passive && !first.has("scope");
  }

  /** After "Then", "the form is submitted" is to be checked: doing it would make it true. */
  private boolean statesAnOutcome(MatchedPhrase order) {
    return sentence.expectsOutcome()
        && order.part("deeds").listed("deed").stream()
            .map(deed -> deed.part("action"))
            .anyMatch(
                action ->
                    action.has("passive")
                        && (sentence.keyword() == Sentence.Keyword.THEN
                            || !(action.has("person") || GESTURES.contains(action.name()))));
  }

  /** With no passive, as in Chinese, "two are ticked in the list" has the words of a command. */
  private boolean describesWithoutAPassive(MatchedPhrase order) {
    MatchedPhrase first = order.part("deeds").part("deed");
    boolean unquoted = chart.tokens().literalsIn(0, chart.tokens().size()).isEmpty();
    boolean placeFirst =
        Stream.of(first, first.part("action"))
            .flatMap(part -> part.parts().stream())
            .anyMatch(
                part ->
                    part.from() == 0
                        && (part.slot().equals("scope") || part.slot().equals("target")));
    return sentence.keyword() == Sentence.Keyword.THEN
        && !chart.tokens().language().hasPassive()
        && (placeFirst || (unquoted && chart.has("copula")))
        && !chart.startsWith("by-person")
        && !chart.startsWith("order-opening")
        && (chart.has("come-about") || unquoted);
  }

  private Optional<Instruction> statement() {
    return read(
        "statement-to-check",
        statement -> {
          // After "When", "I ask for all the books" says nothing of a thing called "I".
          MatchedPhrase first = statement.part("checks").part("fact").part("check");
          NotUnderstood.unless(
              sentence.expectsOutcome()
                  || !chart.is("pronoun", 0)
                  || first.parts().stream()
                      .noneMatch(
                          part ->
                              part.from() == 0
                                  && !part.slot().equals("person")
                                  && !part.slot().equals("someone")));
          Check check = CheckReader.all(targets, statement.part("checks"));
          NotUnderstood.unless(
              !(check instanceof Check.HasValue && chart.startsWith("quantifier")));
          NotUnderstood.unless(
              (check instanceof Check.Text text && AssertionClassifier.isPlainQuotation(text))
                  || !AssertionClassifier.isOnlyAClaim(chart));
          // After "When", "the order is cancelled" asks for that, unless it plainly names a value.
          NotUnderstood.unless(
              sentence.expectsOutcome()
                  || !(check instanceof Check.HasValue hasValue
                      && hasValue.value().style() == Label.Style.WORDS)
                  || !chart.tokens().language().hasLetterCase());

          if (!sentence.expectsOutcome()
              && !isAnAssertion()
              && check instanceof Check.OnPage page
              && page.wanted()
              && !page.name().isQuoted()
              && !Label.isAddress(page.name().text())
              && chart.startsWith("about-person")) {
            return new Action.GoToPage(Target.of(page.name(), ElementKind.PAGE));
          }
          return AssertionClassifier.of(check, chart, sentence);
        });
  }

  private Instruction table(MatchedPhrase heading) {
    Instruction read = new DataTableReader(targets, sentence, heading).read();
    return read instanceof Check check ? AssertionClassifier.of(check, chart, sentence) : read;
  }

  private Optional<Instruction> read(
      String rule, Function<MatchedPhrase, @Nullable Instruction> reader) {
    try {
      return chart
          .matchWhole(rule)
          .map(
              phrase ->
                  hasEmptyQuotes(phrase)
                      ? Instruction.Unreadable.because(
                          "There is no text to look for.",
                          "the quotes are empty",
                          "put the text in the quotes; in an outline, check for an empty cell.")
                      : reader.apply(phrase))
          .filter(this::keepsEveryQuotation);
    } catch (NotUnderstood e) {
      return Optional.empty();
    }
  }

  /**
   * The grammar lets a place stand before any step, and not every step has a use for one. An
   * instruction is made of records, whose text has all that they hold.
   */
  private boolean keepsEveryQuotation(Instruction read) {
    if (read instanceof SetupStep || read instanceof Instruction.Unreadable) {
      return true;
    }
    String kept =
        Words.normalise(
            (read instanceof Instruction.CheckOrClaim checkOrClaim ? checkOrClaim.check() : read)
                .toString());
    return chart.tokens().literalsIn(0, chart.tokens().size()).stream()
        .allMatch(
            quoted -> kept.contains(Words.normalise(StringUtils.left(quoted, QUOTATION_START))));
  }

  /** Only a value may be empty: an empty label or text would match anything, or nothing. */
  private static boolean hasEmptyQuotes(MatchedPhrase phrase) {
    if (phrase.is("quoted") && phrase.parts().isEmpty()) {
      return Words.normalise(phrase.text()).isEmpty();
    }
    return !phrase.slot().equals("value")
        && phrase.parts().stream().anyMatch(SentenceParser::hasEmptyQuotes);
  }

  private Instruction inOwnWords() {
    if (chart.matchWhole("claims").isPresent() || isStatement()) {
      return new Instruction.Claims(List.of(ClaimReader.claim(sentence)));
    }
    if (chart.tokens().size() == 0) {
      return Instruction.Unreadable.because(
          "This step is empty.", "", "write what to do or to check.");
    }
    return goal();
  }

  private Instruction.Goal goal() {
    return new Instruction.Goal(
        sentence.whole(),
        sentence.attached().isEmpty() ? GoalShortcutReader.shortcuts(chart, targets) : List.of());
  }

  private boolean isStatement() {
    if (isAnAssertion()
        || chart.startsWith("perception")
        || chart.startsWith("screen-shows")
        || (sentence.keyword() == Sentence.Keyword.THEN
            && chart
                .matchWhole("order-to-act")
                .filter(said -> said.has("someone") || statesAnOutcome(said))
                .isPresent())) {
      return true;
    }
    boolean order =
        chart.startsWith("imperative")
            || (chart.startsWith("imperative-or-noun") && !chart.has("being"));
    if (chart.tokens().size() == 0
        || (order && (!chart.is("article", 0) || chart.startsWith("person")))) {
      return false;
    }

    if (chart.startsWith("by-person") || chart.is("pronoun", 0)) {
      return sentence.expectsOutcome() && chart.startsWith("about-person");
    }
    return sentence.expectsOutcome() || !MeasurableFormReader.read(chart).isEmpty();
  }
}
