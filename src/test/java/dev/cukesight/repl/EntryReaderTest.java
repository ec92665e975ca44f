package dev.cukesight.repl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.draft.DraftStep;
import dev.cukesight.gherkin.TypedStep;
import dev.cukesight.phrase.Sentence;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryReaderTest {
  /** Each text arrives by itself, as if typed or pasted. */
  private static EntryReader typing(String... texts) {
    Iterator<String> next = List.of(texts).iterator();
    return new EntryReader(
        prompt -> next.hasNext() ? Optional.of(next.next()) : Optional.empty(), () -> false);
  }

  private static List<Sentence> steps(EntryReader reader) {
    return ((Entry.Steps) reader.read(">")).steps().stream().map(TypedStep::sentence).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          I click "Save"                | I click "Save"        | false
          when  I click “Save”          | I click “Save”        | false
          \ufeffThen\u00a0I see "Saved" | I see "Saved"         | true
          And I see "Saved"             | I see "Saved"         | true
          And I click "Save"            | I click "Save"        | false
          * I see "Saved"               | I see "Saved"         | true
          Given I am on the orders page | I am on the orders page | false
          Bob opens "/cart"             | Bob opens "/cart"     | false
          Bob sees "Mug"                | Bob sees "Mug"        | true
          the form is submitted         | the form is submitted | true
          Android is shown              | Android is shown      | true
          当我点击“保存”                | 我点击“保存”          | false
          那么 我看到“已保存”           | 我看到“已保存”        | true
          当前页面是深色的              | 当前页面是深色的      | true
          """)
  void aKeywordIsOptional(String line, String text, boolean isCheck) {
    DraftStep step = DraftStep.typed(((Entry.Steps) typing(line).read(">")).steps().get(0), true);

    assertThat(step.text()).isEqualTo(text);
    assertThat(step.isCheck()).isEqualTo(isCheck);
  }

  @Test
  void aColonAsksForATableWhichEndsAtTheFirstOtherLine() {
    EntryReader reader = typing("I fill in:", "| Name | a\\|b |", " | City | |", "/list");

    assertThat(steps(reader).get(0).table())
        .containsExactly(List.of("Name", "a|b"), List.of("City", ""));
    assertThat(reader.read(">")).isEqualTo(new Entry.Command("list", ""));
    assertThat(reader.read(">")).isEqualTo(new Entry.End());
  }

  @Test
  void aDocStringKeepsLinesThatLookLikeCommandsAndComments() {
    assertThat(
            steps(typing("I send it \\", "\"\"\"", "/quit", "", "# x", "\"\"\""))
                .get(0)
                .docString())
        .isEqualTo("/quit\n\n# x");
  }

  @Test
  void aBackslashOrAPasteJoinsSteps() {
    EntryReader reader =
        typing(
            "I click \"a\" \\",
            "I accept the alert",
            "@smoke\r\nScenario: x\r\n  # note\r\n  When I fill in\r\n    | a | b |\r\n  Then I see \"b\"",
            "I go back");

    assertThat(steps(reader))
        .extracting(Sentence::text)
        .containsExactly("I click \"a\"", "I accept the alert");
    assertThat(steps(reader))
        .extracting(Sentence::whole)
        .containsExactly("I fill in\n| a | b |", "I see \"b\"");
    assertThat(steps(reader)).hasSize(1);
  }

  @Test
  void whatIsNoEntryIsRefusedAndTheNextLineIsRead() {
    EntryReader reader =
        typing("| a |", "I fill in:", "| a | b |", "| c |", "", "I do not see \"\ufffd\"", "exit");

    assertThatThrownBy(() -> reader.read(">")).hasMessageContaining("under a step");
    assertThatThrownBy(() -> reader.read(">")).hasMessageContaining("as many cells");
    assertThatThrownBy(() -> reader.read(">")).hasMessageContaining("UTF-8");
    assertThat(reader.read(">")).isEqualTo(new Entry.Command("quit", ""));
  }

  @Property(tries = 100, seed = "21")
  void aWrittenStepReadsBackTheSame(
      @ForAll @Chars({'a', '茶', '|', '\\', 'n', '"', '#', '/', '\n', ' '}) @StringLength(max = 12)
          String inner,
      @ForAll boolean asATable) {
    String text = "x" + inner + "x";
    Sentence sentence =
        new Sentence(
            "I send:",
            asATable ? List.of(List.of(text, "")) : List.of(),
            asATable ? "" : text,
            Sentence.Keyword.NONE);

    assertThat(steps(typing(new DraftStep(sentence).written()))).containsExactly(sentence);
  }
}
