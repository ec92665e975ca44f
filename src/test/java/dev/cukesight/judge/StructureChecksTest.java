package dev.cukesight.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.util.List;
import org.junit.jupiter.api.Test;

class StructureChecksTest {
  /** The heading is a table of its own, as where it stays in place. */
  private static final String PAGE =
      """
      <style>table { width: 600px; table-layout: fixed; text-align: left }</style><h1>Team</h1>
      <table><thead><tr><th>Name<th>Status<th>Pay<th></thead></table><table>
      <tr><td>Ann Lee<td>Partly paid<td>$9.00<td><input type=checkbox checked> <button>Edit</button>
      <tr><td>Bob<td>Paid<td>$100.00<td><input type=checkbox> <button disabled>Edit</button>
      <tr hidden><td>Cy<td>Paid<td>$1.00<td>
      <tr><td>Dee<td>Paid<td>$1,200.00<td><input type=checkbox> <button>Edit</button><tfoot><tr><td>Sum<td><td>$1,309.00<td></table>
      <div><span class=tab style='cursor:pointer'>Old</span> <span class='tab active' style='cursor:pointer;display:inline-block;background:#ddd'>New</span></div>
      <h2>Tasks</h2><ul><li>Milk<li>Rice<li>Tea</ul><h2>Done</h2><ul></ul><p>Total: $24.00</p>
      <div><label>Email <input required></label><div>Too short</div></div><label>City <select><option>Lima<option selected>York</select></label>""";

  @Test
  void aTextThatIsOnlyNearALabelIsNotItsValue() {
    String step = "the \"Status\" is \"Paid\"";
    new Rig()
        .on("<h2>Status</h2><p>Unpaid<p>Change it to<p>Paid<p>or<p>Void<p>at any time", step)
        .endedAt(step, Outcome.UNDECIDED);
  }

  @Test
  void aFewThingsThatCannotBeSeenDoNotProveThatThereIsNone() {
    String step = "I do not see the \"Edit\" button";
    String blank = "<p><button style='color:#fff;background:#fff;border:0'>Edit</button>";
    new Rig()
        .on(blank.repeat(5) + "<p><button>Edit</button>", step)
        .endedAt(step, Outcome.UNDECIDED);
  }

  @Test
  void passesWhatIsTrue() {
    new Rig()
        .on(
            PAGE,
            "the table has three rows",
            "there are 3 Edit buttons",
            "1 row is selected",
            "2 rows have the status \"Paid\"",
            "the Done list is empty",
            "Bob's Status is Paid",
            "the Pay in Ann's row is 9",
            "row 3 shows \"Dee\" in the Name column",
            "the Edit button in the Bob row is disabled",
            "the table is sorted by Pay ascending",
            "the table is not sorted by Status ascending",
            "\"Rice\" is the second item in the Tasks list",
            "Milk comes before Tea",
            "the table shows:\nPay|Name\n$9.00|Ann Lee\n$100.00|Bob\n$1,200.00|Dee",
            "the table contains:\nBob|Paid",
            "the Tasks list starts with:\nMilk\nRice",
            "the total is $24.00",
            "the \"Total\" is more than 20",
            "the New tab is active",
            "the Email field is required",
            "the Email field shows the error \"Too short\"",
            "York is selected",
            "the City dropdown offers \"Lima\"",
            "I am on the Team page",
            "there is no \"Cy\" row",
            "每一行的“Pay”大于5")
        .passed();
  }

  @Test
  void failsWhatIsFalse() {
    List<String> checks =
        List.of(
            "the table has 4 rows",
            "the Status of \"Ann Lee\" is \"Paid\"",
            "the table is sorted by Pay descending",
            "\"Tea\" comes before \"Milk\"",
            "the table shows:\nName\nAnn Lee\nBob",
            "the table contains:\nStatus|Name\nPaid|Ann Lee",
            "every row has the status \"Paid\"",
            "the total is 2",
            "the City dropdown shows \"Lima\"",
            "the City field shows the error \"Too short\"",
            "all checkboxes are checked",
            "I should be on \"/team\"",
            "the Bob row is not shown");
    new Rig()
        .with("timeout", "100ms")
        .with("base-url", Rig.SITE.url())
        .each(PAGE, checks, Outcome.FAILED);
  }

  @Test
  void isUndecidedWhereTheWordsMayMeanSomethingElse() {
    List<String> checks =
        List.of(
            "the Edit button is disabled",
            "the list has 3 items",
            "Bob is inactive",
            "the total is correct",
            "the Status of \"Ann Lee\" shows \"Paid\"",
            "I do not see Bob lately",
            "the Team chart is shown",
            "看不到错误提示框里的东西",
            "the spinner icon is not shown",
            "I see 3 comments",
            "Bob is available",
            "the table has 0 pays",
            "the URL does not contain \"pag\"",
            "the Theatre layout is selected");
    new Rig().with("timeout", "100ms").each(PAGE, checks, Outcome.UNDECIDED);
  }

  @Test
  void sortsUntilTheOrderIsRightAndNoticesASortByText() {
    String table =
        "<table><thead><tr><th style='cursor:pointer' onclick='up = !window.up; b.append(...[...b.rows].sort((x, y) => (%s) * (up ? 1 : -1)))'>Age<tbody id=b><tr><td>10<tr><td>9<tr><td>100</table>";
    String step = "I sort the table by \"Age\" descending";
    new Rig()
        .on(table.formatted("x.innerText - y.innerText"), step, "the first row is \"100\"")
        .passed();
    new Rig()
        .on(table.formatted("x.innerText.localeCompare(y.innerText)"), step)
        .endedAt(step, Outcome.FAILED, "did not come into that order");
  }

  @Test
  void doesNotCountAListThatDrawsOnlyWhatIsInView() {
    String check = "the list has 3 items";
    new Rig()
        .on(
            "<div style='height:90px;overflow:auto'><div style='height:9000px'><ul><li>A<li>B<li>C</ul></div></div>",
            check)
        .endedAt(check, Outcome.UNDECIDED, "only the entries that are in view");
  }

  @Test
  void anAbsenceWaitsForAPartThatIsLoading() {
    String check = "I do not see \"Error\"";
    new Rig()
        .on("<h1>Orders</h1><div aria-busy=true>Wait</div>", check)
        .endedAt(check, Outcome.UNDECIDED, "loading");
  }

  @Test
  void onlyWhatTheTreeCannotTellGoesToTheModelAndInOneCall() {
    try (Endpoint model = Endpoint.passing(claim -> true)) {
      new Rig()
          .withModel(model.url())
          .on(
              PAGE,
              "the total is $24.00",
              "the layout is tidy",
              "Bob's Status is Paid",
              "the spacing is even")
          .passed();
      assertThat(model.requests)
          .singleElement()
          .satisfies(
              request ->
                  assertThat(request.claims())
                      .hasSize(5)
                      .startsWith("the layout is tidy", "the spacing is even"));
    }
  }

  @Test
  void checksTheStatusAndTheConsole() {
    String broken =
        Rig.SITE.serve("/broken-page", request -> new Site.Reply(500, "text/html", "Sorry"));
    String clean = "there are no console errors";
    new Rig()
        .on(
            "<button onclick='missing()'>Go</button>",
            "the response status is 200",
            clean,
            "I click Go",
            "no errors are logged in the console")
        .endedAt("no errors are logged in the console", Outcome.FAILED, "missing is not defined");
    new Rig().run("I open \"" + broken + "\"", "the response status is 500").passed();
  }
}
