package dev.cukesight.judge;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.PASSED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;

import dev.cukesight.support.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;

class NamedRowTest {
  private static final String TWO_TABLES =
      """
      <table><tr><th>Who<th>Balance<tr><td>Ann<td>+10.00<tr><td>Ben<td>-10.00</table>
      <table><tr><th>Payer<th>For<th>Amount<tr><td>Ben<td>Taxi<td>5.00<tr><td>Cy<td>Dinner<td>30.00</table>
      """;

  @Test
  void aRowOfAnotherTableDoesNotPassTheCheck() {
    new Rig()
        .each(
            TWO_TABLES,
            List.of("I see \"5.00\" in the \"Ben\" row", "the \"Ben\" row shows \"5.00\""),
            UNDECIDED);
  }

  @Test
  void theAdvisedWordingsPickOneRow() {
    new Rig()
        .each(
            TWO_TABLES,
            List.of(
                "I see \"-10.00\" in the \"Ben\" row in the first table",
                "I see \"+10.00\" in the \"Ann\" row",
                "the \"Amount\" of the row containing \"Dinner\" is \"30.00\""),
            PASSED);
    new Rig()
        .each(TWO_TABLES, List.of("I see \"5.00\" in the \"Ben\" row in the first table"), FAILED);
  }

  @Test
  void aRowThatIsNamedByALaterColumnGetsTheWordingThatWorks() {
    String click = "I click \"30.00\" in the \"Dinner\" row";
    new Rig().on(TWO_TABLES, click).endedAt(click, UNDECIDED, "the row containing \"Dinner\"");
  }

  @Test
  void signingInAmongTwoFormsIsNotAdvisedToClick() {
    String form = "<form><input aria-label=Name><input type=password aria-label=Code></form>";
    String signIn = "I sign in as \"ann\" with password \"Plum-Tree-42\"";
    new Rig().on(form + form, signIn).endedAt(signIn, UNDECIDED, "write out the steps");
  }
}
