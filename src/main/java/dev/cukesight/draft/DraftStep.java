package dev.cukesight.draft;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.gherkin.TypedStep;
import dev.cukesight.language.Language;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.phrase.StepSubject;
import dev.cukesight.run.ScenarioSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * One step of the feature. A check is written after "Then", and leaves the screen as it is.
 *
 * @param sentence as a run reads it from the feature
 */
@API(status = INTERNAL)
public record DraftStep(Sentence sentence) {
  private static final List<String> TEMPLATES = Language.DEFAULT.lines("studio-steps.txt");

  /** Fills in a template of the default language's studio-steps.txt. */
  public static DraftStep of(String name, Object... arguments) {
    String line =
        TEMPLATES.stream().filter(each -> each.startsWith(name + " = ")).findFirst().orElseThrow();
    String template = StringUtils.substringAfter(line, " = ");
    return of(Sentence.of(template.formatted(arguments)), name.startsWith("check "));
  }

  private static DraftStep of(Sentence sentence, boolean isCheck) {
    return new DraftStep(
        sentence.after(isCheck ? Sentence.Keyword.THEN : Sentence.Keyword.GIVEN_OR_WHEN));
  }

  /**
   * The words decide whether a step with no keyword is a check. They also decide for an "And" that
   * follows a check, so that an action there is written after "When".
   */
  public static DraftStep typed(TypedStep typed, boolean followsACheck) {
    Sentence sentence = typed.sentence();
    if (sentence.keyword() != Sentence.Keyword.NONE) {
      return new DraftStep(sentence);
    }
    Sentence afterWhen = sentence.after(Sentence.Keyword.GIVEN_OR_WHEN);
    boolean mayAct =
        (typed.continues() && !followsACheck)
            || StepSubject.of(afterWhen).verb() == StepSubject.Verb.OF_A_PERSON;
    Sentence read = mayAct ? afterWhen : sentence;
    return of(sentence, SentenceParser.parse(read) instanceof Instruction.Assertion);
  }

  public static List<DraftStep> allOf(ScenarioSpec scenario) {
    return scenario.steps().stream().map(step -> new DraftStep(step.sentence())).toList();
  }

  public String text() {
    return sentence.text();
  }

  public boolean isCheck() {
    return sentence.keyword() == Sentence.Keyword.THEN;
  }

  public Instruction parse() {
    return SentenceParser.parse(sentence);
  }

  /** As a run parses it, once the values of its references are known. */
  Instruction parse(ScreenTextQuoter quoter) {
    return SentenceParser.parse(quoter.secrets().resolvePlainValues(sentence));
  }

  /** With references in place of the secrets in its quotations, its table and its doc string. */
  public DraftStep redacted(ScreenTextQuoter quoter) {
    return withValues(quoter::redacted);
  }

  /** With its quotations, the cells of its table and its doc string rewritten. */
  public DraftStep withValues(UnaryOperator<String> rewrite) {
    return new DraftStep(
        new Sentence(
            QuotedParts.rewritten(text(), rewrite),
            sentence.table().stream().map(row -> row.stream().map(rewrite).toList()).toList(),
            rewrite.apply(sentence.docString()),
            sentence.keyword()));
  }

  DraftStep withText(UnaryOperator<String> rewrite) {
    return new DraftStep(
        new Sentence(
            rewrite.apply(text()), sentence.table(), sentence.docString(), sentence.keyword()));
  }

  /** The step in Gherkin, less its keyword. A table or doc string is indented under it. */
  public String written() {
    List<String> lines = new ArrayList<>();
    for (List<String> row : sentence.table()) {
      lines.add(row.stream().map(DraftStep::asACell).collect(joining(" | ", "| ", " |")));
    }
    if (!sentence.docString().isEmpty()) {
      String fence = "\"\"\"";
      lines.add(fence);
      Collections.addAll(
          lines, sentence.docString().replace(fence, "\\\"\\\"\\\"").split("\n", -1));
      lines.add(fence);
    }
    return text() + lines.stream().map("\n  "::concat).collect(joining());
  }

  private static String asACell(String text) {
    return text.replace("\\", "\\\\").replace("|", "\\|").replace("\n", "\\n");
  }
}
