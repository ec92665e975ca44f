package dev.cukesight.repl;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepCompleterTest {
  private final StepCompleter completer =
      new StepCompleter(
          List.of("/save", "/screen", "/list"),
          () ->
              List.of(
                  "I type \"Stoke\" into \"City\"",
                  "I tick \"Terms\"",
                  "I lend <book> to \"<reader>\"",
                  "我点击“保存”"),
          () -> List.of("Save", "Say \"hi\"", "保存"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /s                          | /save;/screen
          i t                         | I type ";I tick "
          When I ty                   | When I type "
          'And I type "it''s “x”" '   | And I type "it's “x”" into "
          I lend "Emma" t             | I lend "Emma" to "
          I tick "sa                  | I tick "Save";I tick "Say \\"hi\\""
          I type "Sa" into “Sav       | I type "Sa" into “Save”
          当我点                      | 当我点击"
          当我点击「保                | 当我点击「保存」
          I tick "Save"               | ''
          I dance                     | ''
          """)
  void itCompletesCommandsWordingsAndLabels(String typed, String completed) {
    Completion completion = completer.complete(typed);

    assertThat(
            completion.choices().stream()
                .map(typed.substring(0, completion.start())::concat)
                .collect(joining(";")))
        .isEqualTo(completed);
  }

  @Property(tries = 300, seed = "21")
  void aChoiceOnlyAddsToWhatWasTyped(
      @ForAll
          @Chars({'I', 't', 'S', '当', '*', ' ', '"', '“', '”', '\'', '\\', '「', '″', '0'})
          @StringLength(max = 10)
          String typed) {
    Completion completion = completer.complete(typed);

    assertThat(completion.start()).isBetween(0, typed.length());
    assertThat(completion.choices())
        .allSatisfy(
            choice ->
                assertThat(choice).startsWithIgnoringCase(typed.substring(completion.start())));
  }
}
