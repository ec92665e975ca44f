package dev.cukesight.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.support.Rig;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Checks that would hold if a word of the step, or a sign on the screen, were passed over. */
class NoWordIgnoredTest {
  private static final String PAGE =
      """
      <table><tr><th>Name<th>Due<tr><td>Ann<td>Apr 3<tr><td>Bob<td>Feb 5<tr><td>Cy<td>Jan 9</table>
      <section><h2>Notes</h2><p>First note</p><p>Second note</p></section>
      <p>Choose at least 5 items</p><p>More than 100 results</p>
      <p><label>Remark <textarea>Ring twice please</textarea></label></p>
      <p>Rate: .5</p>""";

  @Test
  void everyWordAboveATableCounts() {
    Map<String, Outcome> expected = new LinkedHashMap<>();
    expected.put("the table contains the following rows:\nName\nBob\nAnn", Outcome.PASSED);
    expected.put("the table contains exactly the following rows:\nName\nAnn\nBob", Outcome.FAILED);
    expected.put("the table contains only:\nName\nAnn", Outcome.FAILED);
    expected.put("the table contains only:\nName\nCy\nAnn\nBob", Outcome.PASSED);
    expected.put(
        "the table contains only these rows in this order:\nName\nCy\nAnn\nBob", Outcome.FAILED);
    expected.put("the table contains these rows in this order:\nName\nCy\nAnn", Outcome.FAILED);
    expected.put("the table contains these rows in this order:\nName\nAnn\nCy", Outcome.PASSED);
    expected.put("the \"Notes\" section contains:\nSecond note", Outcome.PASSED);
    expected.put("the \"Notes\" section contains only:\nSecond note", Outcome.UNDECIDED);
    expected.put("the \"Notes\" section starts with:\nSecond note", Outcome.UNDECIDED);
    expected.put("the \"Remark\" field contains:\n\"\"\"twice", Outcome.PASSED);
    expected.put("the \"Remark\" field contains exactly:\n\"\"\"twice", Outcome.FAILED);
    expected.put("the \"Remark\" field starts with:\n\"\"\"twice", Outcome.FAILED);
    expected.put("the \"Remark\" field reads exactly:\n\"\"\"Ring twice please", Outcome.PASSED);
    Iterator<StepResult> results = new Rig().judge(PAGE, List.copyOf(expected.keySet())).iterator();
    assertThat(expected)
        .allSatisfy(
            (step, outcome) -> assertThat(results.next().outcome()).as(step).isEqualTo(outcome));
  }

  @Test
  void valuesAreReadAsAPersonReadsThem() {
    new Rig()
        .expect(
            PAGE,
            """
        UNDECIDED the table is sorted by "Due" ascending
        PASSED    the table is sorted by "Name" ascending
        UNDECIDED there are at least 5 items
        PASSED    there are more than 100 results
        FAILED    the "Rate" is more than 1
        FAILED    the "Rate" is 5
        PASSED    the "Rate" is less than 1""");
  }

  @Test
  void theBrowsersOwnAlertIsNotAbsentUntilAStepAnswersIt() {
    String page = "<button onclick='alert(`Hello`)'>Send</button>";
    new Rig()
        .with("base-url", Rig.SITE.page(page))
        .expectSteps(
            """
        PASSED    I click "Send"
        PASSED    I see an alert
        UNDECIDED I do not see an alert
        PASSED    I dismiss the alert
        PASSED    I do not see an alert""");
  }

  @Test
  void aResponseIsSearchedForTheValueOfASecret() {
    String absent = "the response does not contain \"${secret:WORD}\"";
    new Rig()
        .withVariable("WORD", "tr0ub4dor-3x")
        .run("I send a GET request to \"" + Rig.SITE.page("<p>tr0ub4dor-3x</p>") + "\"", absent)
        .endedAt(absent, Outcome.FAILED);
  }

  @Test
  void aClaimThatHasTheWordsOfACheckAsksForAModel() {
    List<String> claims = List.of("the mood is calm and earthy overall", "the tone is friendly");
    new Rig()
        .with("timeout", "100ms")
        .each(
            PAGE,
            claims.stream().map(claim -> "Then " + claim).toList(),
            Outcome.UNDECIDED,
            "whether this is so: the ",
            "no model is named",
            "-Dcukesight.model=");
  }
}
