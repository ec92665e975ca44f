package dev.cukesight.gherkin;

import dev.cukesight.gherkin.GherkinKeyword.Kind;
import dev.cukesight.gherkin.KeywordMatch.Fit;
import dev.cukesight.language.Language;
import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells prose from a step or a heading that Gherkin would take for prose. The keyword alone cannot
 * tell, as prose may begin with "When" too. Prose has commas and full stops, or continues the line
 * above.
 */
record ProseDetector(List<SourceLine> lines) {
  private static final Pattern FIRST_WORD =
      Pattern.compile("^(\\P{L}*\\S+\\h+|" + Language.UNSPACED_LETTER + "{1,2})");
  private static final Pattern FIRST_PERSON = Lexicon.of("sentences").pattern("first-person");
  private static final Pattern LIST_MARK = Pattern.compile("^([-–•+]|\\d+[.)])\\h*");
  private static final int SHORT_KEYWORD = 4;
  private static final int LONGEST_PARAGRAPH = 20;

  /** For a line that begins like a heading, where that heading may stand. */
  boolean isMeantAsAHeading(SourceLine line, KeywordMatch heading) {
    if (heading.is(Kind.RULE)) {
      return isMeantAsARule(line, heading);
    }
    if (nextFilled(line).filter(next -> isTheFirstStepOf(heading, next)).isPresent()) {
      return true;
    }
    return heading.is(Kind.SCENARIO)
        && heading.hasAColon()
        && !isAnotherWord(heading)
        && !endsAsProse(line);
  }

  /** For a line between a scenario's or a Background's heading and its first step. */
  boolean isMeantAsAFirstStep(SourceLine line) {
    Optional<KeywordMatch> step = line.keyword().filter(KeywordMatch::isAStep);
    if (step.filter(match -> isMeantAsAStep(line, match)).isPresent()) {
      return true;
    }
    if (endsAsProse(line) || line.hasACommaOrColon()) {
      return false;
    }
    String text = LIST_MARK.matcher(line.text()).replaceFirst("");
    boolean isContinued =
        below(line)
            .flatMap(SourceLine::step)
            .filter(next -> next.fit() == Fit.EXACT && next.is(Kind.AND))
            .isPresent();
    return isContinued
        || isUnderstood(text)
        || isUnderstood(FIRST_WORD.matcher(text).replaceFirst(""));
  }

  /** For a line that describes a feature, a rule or examples, where no step can stand. */
  boolean isAStepWithNoScenario(SourceLine line) {
    if (line.step().isEmpty()
        || line.hasACommaOrColon()
        || below(line).filter(ProseDetector::isPlain).isPresent()) {
      return false;
    }
    KeywordMatch step = line.step().orElseThrow();
    boolean opens = step.opensAScenario();
    if (line.hasAQuotation() && isInTheFirstPerson(step.rest()) && isUnderstood(step.rest())) {
      return true;
    }
    if (step.is(Kind.BULLET) || line.endsASentence() || (!opens && runsOn(line))) {
      return false;
    }
    return line.hasAQuotation()
        || (step.is(Kind.GIVEN)
            && step.fit() == Fit.EXACT
            && paragraphFrom(line)
                .takeWhile(each -> !each.isAHeading())
                .noneMatch(SourceLine::endsASentence))
        || (opens && leadsToAnOutcome(line));
  }

  private boolean isMeantAsARule(SourceLine line, KeywordMatch heading) {
    if (heading.rest().isBlank() || isAnotherWord(heading) || line.endsASentence()) {
      return false;
    }
    return (heading.hasAColon() && heading.edits() == 0)
        || (!runsOn(line)
            && nextFilled(line)
                .filter(next -> next.isAHeading() || next.text().startsWith("@"))
                .isPresent());
  }

  private boolean isTheFirstStepOf(KeywordMatch heading, SourceLine next) {
    if (next.step().isEmpty()) {
      return false;
    }
    KeywordMatch step = next.step().orElseThrow();
    boolean opens = step.opensAScenario() || isInTheFirstPerson(step.rest());
    boolean isSure =
        !isAnotherWord(heading) && (heading.hasAColon() || (opens && heading.rest().isBlank()));
    if (endsAsProse(next)) {
      return isSure
          && !next.hasACommaOrColon()
          && (heading.is(Kind.SCENARIO) || step.is(Kind.GIVEN));
    }
    return isSure || (opens && !next.hasACommaOrColon());
  }

  private boolean isMeantAsAStep(SourceLine line, KeywordMatch step) {
    boolean isAKeyword = step.fit() != Fit.MISSPELT || step.hasSwappedLetters();
    if (step.hasSwappedLetters() || (isAKeyword && step.hasAColon())) {
      return true;
    }
    if (isUnderstood(step.rest()) && !line.hasACommaOrColon() && isInTheFirstPerson(step.rest())) {
      return true;
    }
    if (endsAsProse(line)) {
      // Prose starts its sentences with a capital.
      return isAKeyword
          && Character.isLowerCase(line.text().charAt(0))
          && line.endsASentence()
          && !line.hasACommaOrColon()
          && !runsOn(line);
    }
    if (isAKeyword) {
      return step.is(Kind.GIVEN)
          || line.hasAQuotation()
          || isInTheFirstPerson(step.rest())
          || (!step.is(Kind.BULLET) && !line.hasACommaOrColon() && !runsOn(line));
    }
    // "The", "They" and "An" are each one letter away from a short keyword.
    boolean opens = step.opensAScenario() && step.keyword().word().length() >= SHORT_KEYWORD;
    return isInTheFirstPerson(step.rest())
        || (!line.hasACommaOrColon() && (opens || line.hasAQuotation()));
  }

  /** Whether a near miss is likely a word of its own, as "Role" and "Rules" are beside "Rule". */
  private static boolean isAnotherWord(KeywordMatch heading) {
    String word = heading.keyword().word();
    return heading.fit() == Fit.MISSPELT
        && !heading.hasSwappedLetters()
        && (heading.isALongerWord()
            || (word.length() <= SHORT_KEYWORD
                && heading.typed().replaceAll("\\P{L}", "").length() == word.length()));
  }

  private boolean leadsToAnOutcome(SourceLine line) {
    return paragraphFrom(line)
        .takeWhile(each -> each.step().isPresent())
        .anyMatch(each -> each.step().orElseThrow().is(Kind.THEN) && !each.hasACommaOrColon());
  }

  /** Whether the line, or the plain lines that continue it, end with a full stop. */
  private boolean endsAsProse(SourceLine line) {
    Predicate<KeywordMatch> startsAStep = step -> step.fit() == Fit.EXACT || step.is(Kind.GIVEN);
    return line.endsASentence()
        || paragraphFrom(line)
            .skip(1)
            .takeWhile(next -> !next.isAHeading() && next.step().filter(startsAStep).isEmpty())
            .anyMatch(SourceLine::endsASentence);
  }

  /** Whether the line above is prose that has not ended its sentence. */
  private boolean runsOn(SourceLine line) {
    return IntStream.rangeClosed(1, LONGEST_PARAGRAPH)
        .mapToObj(back -> at(line.number() - back))
        .dropWhile(above -> above.filter(ProseDetector::beginsWithALowerCaseKeyword).isPresent())
        .findFirst()
        .flatMap(above -> above)
        .filter(above -> isPlain(above) && !above.endsASentence())
        .isPresent();
  }

  private static boolean beginsWithALowerCaseKeyword(SourceLine line) {
    return line.step().isPresent()
        && Character.isLowerCase(line.text().charAt(0))
        && !line.endsASentence();
  }

  private static boolean isPlain(SourceLine line) {
    return line.isWords() && line.fence().isEmpty() && line.step().isEmpty() && !line.isAHeading();
  }

  private static boolean isInTheFirstPerson(String text) {
    return FIRST_PERSON.matcher(text).lookingAt();
  }

  /** Without a quotation, the phrasebook would take "Checks the totals" for ticking a box. */
  private static boolean isUnderstood(String text) {
    if (QuotedParts.in(text).literals().isEmpty() && !isInTheFirstPerson(text)) {
      return false;
    }
    Instruction instruction = SentenceParser.parse(Sentence.of(text));
    return !(instruction instanceof Instruction.Goal
        || instruction instanceof Instruction.Claims
        || instruction instanceof Instruction.Unreadable);
  }

  private Stream<SourceLine> paragraphFrom(SourceLine line) {
    return lines.subList(line.number() - 1, lines.size()).stream()
        .limit(LONGEST_PARAGRAPH)
        .takeWhile(SourceLine::isWords);
  }

  private Optional<SourceLine> nextFilled(SourceLine line) {
    return lines.subList(line.number(), lines.size()).stream()
        .filter(next -> !next.isBlankOrAComment())
        .findFirst();
  }

  private Optional<SourceLine> below(SourceLine line) {
    return at(line.number() + 1);
  }

  private Optional<SourceLine> at(int number) {
    return number < 1 || number > lines.size()
        ? Optional.empty()
        : Optional.of(lines.get(number - 1));
  }
}
