package dev.cukesight.phrase;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells from a sentence's grammar and keyword whether it states something or gives a command. */
record SentenceIntent(Sentence sentence, ChartParser chart) {
  /**
   * These actions leave nothing to check, so from Java, with no keyword, their passive is a
   * command.
   */
  private static final Set<String> GESTURES =
      Set.of("click", "double-click", "key", "reload-the-page");

  private static final Pattern INFLECTED_VERB = ClaimReader.WORDS.pattern("inflected-verb");

  /** Whatever its verb, "I should go to the cart" is never made true. */
  boolean isAnAssertion() {
    return chart.startsWith("assertion")
        || chart.anywhere("obligation").anyMatch(modal -> !isInALabel(modal))
        || (isAfterThen() && isInThePerfect());
  }

  /** Whether the sentence starts with "I have" or "the user has", and then a verb. */
  boolean isInThePerfect() {
    int subjectEnd = chart.at("doer", 0).map(MatchedPhrase::to).orElse(0);
    return subjectEnd > 0
        && (chart.at("perfect", subjectEnd).isPresent()
            || chart.at("perfect", subjectEnd - 1).isPresent());
  }

  boolean isAfterThen() {
    return sentence.keyword() == Sentence.Keyword.THEN;
  }

  /** Whether a sentence that has no action's meaning is a claim, and not a goal. */
  boolean isAStatement() {
    if (isAnAssertion() || chart.startsWith("perception") || chart.startsWith("screen-shows")) {
      return true;
    }
    Optional<MatchedPhrase> command = chart.matchWhole("order-to-act").filter(any -> isAfterThen());
    if (command.filter(said -> said.has("someone") || statesAnOutcome(said)).isPresent()) {
      return true;
    }
    boolean imperative =
        chart.startsWith("imperative")
            || (chart.startsWith("imperative-or-noun") && !chart.has("being"));
    if (chart.tokens().size() == 0
        || (imperative && (!chart.is("article", 0) || chart.startsWith("person")))) {
      return false;
    }
    if (chart.startsWith("by-person") || chart.is("pronoun", 0)) {
      return sentence.expectsOutcome() && chart.startsWith("about-person");
    }
    return sentence.expectsOutcome() || !MeasurableFormReader.read(chart).isEmpty();
  }

  /** "Bob clicks" may be, and "Now click" and, after "Then", "Save opens" are not. */
  boolean mayBeSomeonesAction() {
    int verb = chart.is("article", 0) ? 2 : 1;
    return INFLECTED_VERB.matcher(chart.tokens().word(verb)).matches()
        && (!isAfterThen() || chart.is("by-hand", verb));
  }

  /** Whether a phrase with the words of a command asks for something to be done. */
  boolean isACommand(MatchedPhrase command) {
    return !describesAnElement(command)
        && !statesAnOutcome(command)
        && !describesWithoutAPassive(command);
  }

  /** Whether the sentence says what data there is. "There is a dialog" is about the screen. */
  boolean statesData(Instruction read) {
    if (sentence.expectsOutcome()
        || isAnAssertion()
        || chart.mentions("kept-on-the-screen")
        || chart.mentions("the-screen")) {
      return false;
    }
    boolean existence =
        chart.mentions("existence") && !chart.startsWith("imperative") && !chart.is("pronoun", 0);
    if (!(read instanceof Instruction.Assertion assertion)) {
      return read instanceof Instruction.Goal && (existence || chart.startsWith("data"));
    }
    boolean namesAWidget =
        assertion.asCheck().orElse(null) instanceof Check.OfElement check
            && !check.target().noun().isEntry()
            && !check.target().is(ElementKind.ANY);
    return existence && !namesAWidget;
  }

  /**
   * "The open orders" opens nothing, and after "Then", "Save opens Settings" says what Save does.
   */
  private boolean describesAnElement(MatchedPhrase command) {
    if (command.has("someone")) {
      int verb = command.part("someone").to();
      return !INFLECTED_VERB.matcher(chart.tokens().word(verb)).matches()
          || (sentence.expectsOutcome() && (chart.is("article", 0) || !chart.is("by-hand", verb)));
    }
    MatchedPhrase first = command.part("clauses").part("clause");
    boolean passive = first.part("action").has("passive");
    return chart.is("article", 0) && !command.has("person") && !passive && !first.has("scope");
  }

  /** After "Then", "the form is submitted" is to be checked: doing it would make it true. */
  private boolean statesAnOutcome(MatchedPhrase command) {
    return sentence.expectsOutcome()
        && command.part("clauses").listed("clause").stream()
            .map(clause -> clause.part("action"))
            .filter(action -> action.has("passive"))
            .anyMatch(
                action ->
                    isAfterThen() || !(action.has("person") || GESTURES.contains(action.name())));
  }

  /** With no passive, as in Chinese, "two are ticked in the list" has the words of a command. */
  private boolean describesWithoutAPassive(MatchedPhrase command) {
    MatchedPhrase first = command.part("clauses").part("clause");
    boolean unquoted = chart.tokens().literalsIn(0, chart.tokens().size()).isEmpty();
    boolean placeFirst =
        Stream.of(first, first.part("action"))
            .flatMap(SentenceIntent::openingSlotsOf)
            .anyMatch(Set.of("scope", "target")::contains);
    return isAfterThen()
        && !chart.tokens().language().hasPassive()
        && (placeFirst || (unquoted && chart.has("copula")))
        && !chart.startsWith("by-person")
        && !chart.startsWith("order-opening")
        && (chart.has("come-about") || unquoted);
  }

  /** Whether a sentence after "When" only happens to have the words of that check. */
  boolean isNoCheck(MatchedPhrase statement, Check check) {
    // "I ask for all the books" says nothing of an element called "I".
    boolean pronounIsALabel =
        chart.is("pronoun", 0)
            && !openingSlotsOf(statement.part("checks").part("fact").part("check"))
                .allMatch(Set.of("person", "someone")::contains);
    // "The order is cancelled" asks for that, unless it plainly names a value.
    boolean mayBeAGoal =
        check instanceof Check.HasValue has
            && has.value().style() == Label.Style.WORDS
            && chart.tokens().language().hasLetterCase();
    return !sentence.expectsOutcome() && (pronounIsALabel || mayBeAGoal);
  }

  private static Stream<String> openingSlotsOf(MatchedPhrase phrase) {
    return phrase.parts().stream().filter(part -> part.from() == 0).map(MatchedPhrase::slot);
  }

  private boolean isInALabel(MatchedPhrase word) {
    return IntStream.range(Math.max(1, word.from()), word.to())
        .anyMatch(chart.tokens()::isCapitalised);
  }
}
