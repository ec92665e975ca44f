package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Instruction.Assertion;
import dev.cukesight.phrase.Instruction.Unreadable;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.store.LruCache;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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
  /** In characters. A step's table or doc string may be ten times as long. */
  public static final int LONGEST_SENTENCE = 2000;

  public static final int MOST_CLAIMS = 50;

  /** How much dearer a reading is when it goes against the step's keyword. */
  private static final int AGAINST_THE_KEYWORD = 20;

  /** A label prints only its start. */
  private static final int QUOTATION_START = 40;

  private static final Instruction DATA =
      Unreadable.because(
          "This step says what data there is, which is not set up on the screen.",
          "",
          "send it to the app, as in: I send a POST request to \"/api/customers\". Or define the step in a .steps file, or in Java.");
  private static final Instruction NEEDLESS_TABLE =
      Unreadable.because(
          "This step takes no table or doc string.",
          "it has one, which would be ignored",
          "remove it.");
  private static final Instruction EMPTY_QUOTES =
      Unreadable.because(
          "There is no text to look for.",
          "the quotes are empty",
          "put the text in the quotes; in an outline, check for an empty cell.");

  /** A run reads each step several times before it comes to it, and a suite repeats its steps. */
  private static final LruCache<Sentence, Instruction> PARSED = new LruCache<>(20_000);

  private final Sentence sentence;
  private final ChartParser chart;
  private final TargetReader targets;
  private final SentenceIntent intent;
  private boolean refersBack;

  private SentenceParser(Sentence sentence, Optional<PreviousTarget> mention) {
    this.sentence = sentence;
    this.chart = new ChartParser(sentence.text());
    this.targets =
        new TargetReader(
            chart,
            () -> {
              refersBack = true;
              return mention;
            },
            Optional.empty());
    this.intent = new SentenceIntent(sentence, chart);
  }

  public static Instruction parse(Sentence sentence) {
    return parse(sentence, Optional.empty());
  }

  public static Instruction parse(Sentence sentence, Optional<PreviousTarget> mention) {
    if (sentence.text().length() > LONGEST_SENTENCE
        || sentence.attached().length() > 10 * LONGEST_SENTENCE) {
      return Unreadable.because(
          "This step is too long.",
          "the limits are %d characters for a step and %d for its table or doc string"
              .formatted(LONGEST_SENTENCE, 10 * LONGEST_SENTENCE),
          "split it into shorter steps.");
    }
    return PARSED.get(sentence).orElseGet(() -> parseAnew(sentence, mention));
  }

  private static Instruction parseAnew(Sentence sentence, Optional<PreviousTarget> mention) {
    SentenceParser parser = new SentenceParser(sentence, mention);
    Instruction instruction = parser.instruction();
    if (!parser.refersBack) {
      PARSED.put(sentence, instruction);
    }
    return instruction;
  }

  /** For a sentence whose loose reading the screen has not confirmed. */
  public static Instruction.Goal asAGoal(Sentence sentence) {
    return new SentenceParser(sentence, Optional.empty()).goal();
  }

  /** Whether the sentence is in a language with no phrasebook. Unknown for a word or two. */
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
    Optional<Instruction> malformed =
        InstructionParts.targetsIn(read)
            .map(Target::label)
            .filter(label -> label.style() == Label.Style.CSS)
            .flatMap(label -> refusalOfSelector(label.text()).stream())
            .findFirst();
    if (malformed.isPresent()) {
      return malformed.get();
    }
    if (intent.isAnAssertion() && !(read instanceof Assertion || read instanceof Unreadable)) {
      return claim();
    }
    if (read instanceof Instruction.Claims
        && sentence.attached().isEmpty()
        && chart.matchWhole("order-to-act").filter(command -> command.has("checks")).isPresent()
        && chart.startsWith("imperative")
        && intent.isAnAssertion()) {
      return Unreadable.because(
          "A step that says what should be is never carried out.",
          "this one also asks for an action",
          "put the action and the check in two steps.");
    }
    return intent.statesData(read) ? DATA : read;
  }

  private static Optional<Instruction> refusalOfSelector(String selector) {
    return CssSyntax.faultIn(selector)
        .map(
            fault ->
                Unreadable.malformed(
                    "This is not a CSS selector: " + Words.quote(selector),
                    fault,
                    "write it as \"#save\" or \"form .error\", or name the thing by its label."));
  }

  private Instruction asWritten() {
    if (sentence.attached().isEmpty()) {
      return ClaimReader.table(chart, sentence).or(this::known).orElseGet(this::inOwnWords);
    }
    return read("setup", step -> SetupReader.takesABody(step) ? setup(step) : null)
        .or(() -> read("table", this::table))
        .or(() -> ClaimReader.table(chart, sentence))
        .or(this::refusalOfTheTable)
        .orElseGet(this::inOwnWords);
  }

  private Optional<Instruction> refusalOfTheTable() {
    return known()
        .filter(known -> !(known instanceof Instruction.CheckOrClaim))
        .map(known -> NEEDLESS_TABLE);
  }

  /** Empty when the phrasebook has no reading of the sentence. */
  private Optional<Instruction> known() {
    Optional<Instruction> setup = read("setup", this::setup);
    if (intent.isAnAssertion()) {
      return setup.filter(Assertion.class::isInstance).or(this::statement);
    }
    if (setup.isPresent()) {
      return setup;
    }
    int bias = sentence.expectsOutcome() ? AGAINST_THE_KEYWORD : -AGAINST_THE_KEYWORD;
    boolean commandFirst =
        (intent.isInThePerfect() && !chart.has("being"))
            || costOf("order-to-act") + bias <= costOf("statement-to-check");
    return commandFirst
        ? command().or(this::statement)
        : statement().or(() -> intent.isAStatement() ? Optional.empty() : command());
  }

  private long costOf(String rule) {
    return chart.matchWhole(rule).map(MatchedPhrase::cost).orElse(Integer.MAX_VALUE);
  }

  /** Arranging what a step says after "Then" would make it true whatever happened. */
  private Instruction setup(MatchedPhrase step) {
    NotUnderstood.unless(!step.has("statement") || !intent.isAfterThen());
    return new SetupReader(targets, sentence).read(step);
  }

  private Optional<Instruction> command() {
    return read("order-to-act", this::action);
  }

  private Instruction action(MatchedPhrase command) {
    NotUnderstood.unless(intent.isACommand(command));
    Action action = new ActionReader(targets).all(command.part("clauses"));
    if (!command.has("checks")) {
      return action;
    }
    Check check = CheckReader.all(targets.after(action), command.part("checks"));
    return new Instruction.ActThenCheck(action, check);
  }

  private Optional<Instruction> statement() {
    return read("statement-to-check", this::check);
  }

  private Instruction check(MatchedPhrase statement) {
    Check check = CheckReader.all(targets, statement.part("checks"));
    NotUnderstood.unless(
        !intent.isNoCheck(statement, check) && !AssertionClassifier.isOnlyAClaim(check, chart));
    // After "Given", "I am on the orders page" asks to go there.
    if (!sentence.expectsOutcome()
        && !intent.isAnAssertion()
        && check instanceof Check.OnPage page
        && page.wanted()
        && !page.name().isQuoted()
        && !Label.isAddress(page.name().text())
        && chart.startsWith("about-person")) {
      return new Action.GoToPage(Target.of(page.name(), ElementKind.PAGE));
    }
    return AssertionClassifier.of(check, chart, sentence);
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
          .map(phrase -> hasEmptyQuotes(phrase) ? EMPTY_QUOTES : reader.apply(phrase))
          .filter(this::keepsEveryQuotation);
    } catch (NotUnderstood e) {
      return Optional.empty();
    }
  }

  /** The grammar lets a place stand before any step, and not every step has a use for a place. */
  private boolean keepsEveryQuotation(Instruction read) {
    if (read instanceof SetupStep || read instanceof Unreadable) {
      return true;
    }
    Instruction meaning = read instanceof Instruction.CheckOrClaim both ? both.check() : read;
    String kept = Words.normalise(String.join("\n", textsIn(meaning).toList()));
    List<String> quotations =
        chart.tokens().literalsIn(0, chart.tokens().size()).stream()
            .map(quoted -> Words.normalise(StringUtils.left(quoted, QUOTATION_START)))
            .toList();
    // Counted, as a place may repeat words that the rest of the step has too.
    String all = String.join("\n", quotations);
    return quotations.stream()
        .allMatch(
            quoted ->
                StringUtils.countMatches(kept, quoted) >= StringUtils.countMatches(all, quoted));
  }

  /** A constant is our own word, and no trace of a quotation. */
  private static Stream<String> textsIn(Instruction instruction) {
    return InstructionParts.of(instruction)
        .filter(
            part -> !(part instanceof Record || part instanceof Enum || part instanceof Boolean))
        .map(Object::toString);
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
    if (chart.matchWhole("claims").isPresent() || intent.isAStatement()) {
      return claim();
    }
    return chart.tokens().size() == 0
        ? Unreadable.because("This step is empty.", "", "write what to do or to check.")
        : goal();
  }

  private Instruction claim() {
    return new Instruction.Claims(List.of(ClaimReader.claim(sentence)));
  }

  private Instruction.Goal goal() {
    return new Instruction.Goal(
        sentence.whole(),
        sentence.attached().isEmpty() ? GoalShortcutReader.shortcuts(chart, targets) : List.of());
  }
}
