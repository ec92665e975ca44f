package dev.cukesight.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DateInputsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
        date           | 3rd of May 2031         | 2031-05-03
        date           | May 3, 2031             | 2031-05-03
        date           | 2031年5月3日            | 2031-05-03
        date           | 25/03/2031              | 2031-03-25
        date           | February 30, 2031       | none
        month          | Sep 2031                | 2031-09
        month          | 2031年9月               | 2031-09
        time           | 4:30 p.m.               | 16:30
        time           | 12 AM                   | 00:00
        time           | 13 pm                   | none
        datetime-local | 3 May 2031 at 4pm       | 2031-05-03T16:00
        """)
  void aWrittenDateBecomesTheFieldsValue(String type, String text, String value) {
    Box box = new Box(0, 0, 100, 20);
    HtmlAttributes markup = new HtmlAttributes(List.of(), "", type, "");
    Element field =
        new Element(
            "field", 0, -1, Role.FIELD, "", "", "", box, List.of(), Set.of(), 1, 16, 0, "", markup);

    assertThat(DateInputs.valueFor(field, text).orElse("none")).isEqualTo(value);
  }
}
