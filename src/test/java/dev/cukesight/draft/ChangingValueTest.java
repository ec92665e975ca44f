package dev.cukesight.draft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.phrase.QuotedParts;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangingValueTest {
  private static final List<DraftStep> EARLIER =
      List.of(DraftStep.of("type", "\"Due\"", "\"2031-05-04\""));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          check text | Order FC-204817 (paid) | Order FC-\\d+ \\(paid\\)
          check text | Leaks #11              | Leaks #\\d+
          check text | Sent 5 Minutes ago     | Sent .+
          check text | 10:42                  | only a warning
          click      | Issues 10              | only a warning
          check text | Total $32.00           | no warning
          check text | Count 1                | no warning
          check text | Due 2031-05-04         | no warning
          open       | /orders/ref12345       | no warning
          """)
  void whatMayDifferNextTimeGetsAWarningAndAPattern(String template, String text, String wanted) {
    assertThat(
            ChangingValue.in(DraftStep.of(template, QuotedParts.quote(text)), EARLIER)
                .map(
                    found ->
                        found
                            .allowingAnyValue()
                            .map(step -> QuotedParts.in(step.text()).literals().get(0))
                            .orElse("only a warning"))
                .orElse("no warning"))
        .isEqualTo(wanted);
  }
}
