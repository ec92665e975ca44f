package dev.cukesight.judge;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is there is not called absent, and what is not there is not seen. */
@Tag("slow")
class AbsenceTest {
  private static void expect(String page, String lines) {
    new Rig().with("timeout", "300ms").with("base-url", Rig.SITE.page(page)).expectSteps(lines);
  }

  @Test
  void whatIsCutOffCoveredOrDrawnIsNotAbsent() {
    expect(
        """
        <h1>Files</h1><p style="width:150px;overflow:hidden;white-space:nowrap">The minutes of the meeting of <b>Fennel Lane</b></p>
        <p>Plan for the north…</p><div id=quota class=warning>Full</div>
        <p style="position:relative"><b>Overdue</b><span style="position:absolute;inset:0;background:#036"></span></p>
        <style>.due::before { content: "-" } .fee::after { content: "%" }</style><p>Balance <span class=due>40</span></p><p class=fee>12</p>
        <label>Crop <select><option>Beans<option>Leeks</select></label>
        <canvas id=chart></canvas><script>const pen = chart.getContext('2d'); pen.font = '24px sans-serif';
        pen.fillText('Old words', 10, 40); pen.clearRect(0, 0, 300, 150); pen.fillText('Harvest failed', 10, 80)</script>
        <div style="height:0;overflow:hidden">Folded away</div>""",
        """
        UNDECIDED I do not see "Fennel Lane"
        UNDECIDED I do not see "Plan for the north field"
        UNDECIDED I do not see "Overdue"
        UNDECIDED I do not see "#quota"
        UNDECIDED I do not see "div.warning"
        UNDECIDED the element "quota" is not displayed
        PASSED I do not see "#spring"
        FAILED I do not see "-40"
        FAILED I see "Balance 40"
        PASSED I see "12%"
        FAILED the "Crop" dropdown does not contain "Leeks"
        PASSED the "Crop" dropdown does not contain "Kale"
        UNDECIDED I do not see the "Leeks" option
        PASSED I see "Harvest failed"
        FAILED I do not see "Harvest failed"
        PASSED I do not see "Old words"
        PASSED I do not see "Folded away"
        """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new IntersectionObserver(([e]) => e.isIntersecting && fill()).observe(late)",
        "onscroll = () => scrollY + innerHeight > document.body.offsetHeight - 50 && setTimeout(fill, 150)"
      })
  void whatScrollingLoadsIsLookedFor(String loader) {
    String page =
        "<h1>Mug</h1>"
            + "<p>Details</p>".repeat(60)
            + "<div id=late style='min-height:20px'></div>"
            + "<p>More</p>".repeat(60)
            + "<script>const fill = () => late.textContent ||= 'Recalled'; "
            + loader
            + "</script>";
    Rig rig = new Rig().with("timeout", "1500ms");
    rig.on(page, "I do not see \"Recalled\"").endedAt("I do not see \"Recalled\"", FAILED);
    rig.on(page, "I see \"Recalled\"", "I do not see \"Sold out\"", "the screen shows \"Mug\"")
        .passed();
  }

  @Test
  void aVirtualListIsScrolledThroughAndNeverJudgedOnItsFirstRows() {
    expect(
        """
        <h1>Plots</h1><div id=view style="height:300px;overflow:auto"><ul id=all style="position:relative;height:1200px;margin:0"></ul></div>
        <script>const draw = () => { const first = Math.floor(view.scrollTop / 30);
          all.innerHTML = [...Array(40).keys()].slice(first, first + 12).map((n) =>
            `<li style="position:absolute;top:${n * 30}px;height:30px">${n == 30 ? 'Nettles' : 'Plot ' + n}`).join('') };
        view.onscroll = draw; draw()</script>""",
        """
        FAILED I do not see "Nettles"
        PASSED I see "Nettles"
        PASSED I do not see "Thistles"
        PASSED the screen shows "Plot 0"
        UNDECIDED the list is sorted
        UNDECIDED the last item contains "Plot 11"
        """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<div id=box style='width:300px;overflow:auto'><div id=all style='position:relative;width:3000px;height:50px'></div></div><script>"
            + "const draw = () => all.innerHTML = `<b style='position:absolute;left:${box.scrollLeft}px'>${box.scrollLeft > 2000 ? 'Nettles' : 'Plot'}</b>`; box.onscroll = draw; draw()</script>",
        "<ul id=box style='height:100px;overflow:hidden'></ul><script>let at = 0;"
            + "const draw = () => box.innerHTML = [0, 1, 2, 3, 4].map((n) => '<li>' + (at + n == 17 ? 'Nettles' : at + n)).join('');"
            + "box.onwheel = (e) => { at = Math.max(0, Math.min(20, at + 4 * Math.sign(e.deltaY))); draw() }; draw()</script>"
      })
  void aListIsSearchedHoweverItScrolls(String list) {
    expect(
        "<h1>Plots</h1>" + list,
        "FAILED I do not see \"Nettles\"\nPASSED I do not see \"Thistles\"");
  }

  @Test
  void whatOnlyLooksLikeTextOrARowIsNone() {
    expect(
        """
        <table><tr><th>Crop<th>Bed<tr><td>No crops yet<td></table>
        <p style="transform:rotateY(180deg);backface-visibility:hidden">Answer</p>
        <p>We failed to get your order shipped.</p><p>Code AB-17-C</p><p>0 of 4 bulbs planted</p><p>$19<sup>99</sup></p><p>Net: ($420.00)</p><p>尚未全部发货</p>
        <style>li::marker { content: "Late: " }</style><ul><li>Dig</ul>
        <p>Change <span style="display:inline-flex"><span>−</span><span>$75</span></span></p>

        <form onsubmit="return false"><label>Plot <input required></label><button>Rent</button></form>""",
        """
        PASSED the table has 0 rows
        FAILED I see "Answer"
        UNDECIDED I see "order shipped"
        UNDECIDED I see "AB-17"
        UNDECIDED I see "4 bulbs planted"
        FAILED I see "$1999"
        FAILED the "Net" is more than 400
        UNDECIDED the article contains "Code"
        UNDECIDED I see "发货"
        FAILED I do not see "Late"
        UNDECIDED I do not see "<old name>"
        PASSED I do not see "<script>"
        FAILED I see "$75"
        PASSED I click "Rent"
        FAILED I do not see "Please fill out this field"
        """);
  }

  @Test
  void aLastActionConfirmsWhatTheAppMadeOfIt() {
    String clamp =
        "<label>Dose <input oninput='setTimeout(() => this.value = Math.min(this.value, 100), 300)'></label>";
    new Rig()
        .with("timeout", "2s")
        .on(clamp, "I set \"Dose\" to \"250\"")
        .endedAt("I set \"Dose\" to \"250\"", UNDECIDED, "100");
    String board =
        "<p draggable=true>Weed</p><section style='height:80px' ondragover='return false' ondrop=\"say('Refused')\"><h2>Done</h2></section>";
    new Rig()
        .on(board + Pages.LOG, "I drag \"Weed\" to \"Done\"")
        .endedAt("I drag \"Weed\" to \"Done\"", UNDECIDED, "still where it was");
  }

  @Test
  void aScreenThatAnotherHasPushedAsideIsGone() {
    expect(
        """
        <main style="position:fixed;inset:0;overflow:hidden">
        <div style="position:absolute;inset:0;translate:-40px;background:#fff"><p>Overview</p><p style="margin-left:300px">Beds</p></div>
        <div style="position:absolute;inset:0;background:#eee"><h1>Details</h1></div></main>""",
        "PASSED I do not see \"Overview\"\nPASSED I do not see \"Beds\"");
  }

  @Test
  void aNativeQuestionIsNotAbsentUntilItIsAnswered() {
    String page = "<h1>Files</h1><button onclick=\"confirm('Sure?')\">Tidy</button>";
    for (String absent : List.of("I do not see a dialog", "the screen shows no dialog")) {
      new Rig()
          .on(page, "I click \"Tidy\"", absent)
          .endedAt(absent, UNDECIDED, "browser's own alert");
    }
    new Rig().on(page, "I click \"Tidy\"", "I accept the alert", "I do not see a dialog").passed();
  }

  @Test
  void aPartOrADenialOfATextIsNotThatText() {
    expect(
        """
        <p>Order No 88</p><p>No refunds</p><p>The file could not be fully imported</p><p>Not published</p><p>Nicht gespeichert</p>
        <p>Total 12&nbsp;480,00 €</p><p>From a.lee@shop.test.uk</p><p>old-report.pdf</p><p>Due 2031-04-17</p>
        <div style="display:flex;gap:20px"><div>Open</div><div>0</div><div>Overdue</div><div>5</div></div>
        <table><tr><td>3<td>250.00</table>""",
        """
        PASSED I see "88"
        FAILED I do not see "refunds"
        UNDECIDED I see "refunds"
        UNDECIDED I see "imported"
        UNDECIDED I see "gespeichert"
        FAILED I see "published"
        PASSED I do not see "published"
        FAILED I see "480,00 €"
        PASSED I see "12 480,00 €"
        PASSED I see "250.00"
        FAILED I see "lee@shop.test.uk"
        FAILED I see "a.lee@shop.test"
        UNDECIDED I see "report.pdf"
        UNDECIDED I see "04-17"
        UNDECIDED I see "0 overdue"
        PASSED I see "Overdue 5"
        """);
  }

  @Test
  void numbersAndOrderAreReadInThePagesLanguage() {
    expect(
        """
        <table lang=de><tr><th>Ware<th>Preis<th>Menge<tr><td>Mehl<td>2.100 €<td>800<tr><td>Salz<td>30 €<td>1.050</table>
        <table><tr><th>Crop<th>Yield<tr><td>Kale<td>1.200<tr><td>Leek<td>45</table>
        <p dir=rtl><a href=#a>אחד</a> <a href=#b>שתיים</a></p>""",
        """
        FAILED the table is sorted by "Preis" ascending
        PASSED the table is sorted by "Menge" ascending
        UNDECIDED the table is sorted by "Yield" ascending
        PASSED the "Preis" of "Mehl" is more than 2000
        FAILED the "Preis" of "Mehl" is "2.1"
        PASSED "אחד" comes before "שתיים"
        FAILED "שתיים" comes before "אחד"
        """);
  }

  @Test
  void aMoodOrAStateNeedsMoreThanItsName() {
    expect(
        """
        <p class=success style="color:#0a6b2d">Code taken</p><p>Too short</p>
        <ul><li class=active>Day<li>Week</ul><ul><li class=active style="background:#cde">Month<li>Year</ul>
        <div class=accordion><div class=item><button class="head active">Fees</button></div><div class=item><button class=head>Terms</button></div></div>
        <div inert><button>Renew</button></div>""",
        """
        FAILED I see the error "Code taken"
        PASSED I see the success message "Code taken"
        PASSED I see the error "Too short"
        UNDECIDED "Day" is selected
        PASSED "Month" is selected
        UNDECIDED "Fees" is expanded
        FAILED the "Renew" button is enabled
        """);
  }

  @Test
  void aRowIsNamedByTheCellThatIdentifiesIt() {
    expect(
        """
        <table><tr><td>Season<td>Spring</table>
        <table><tr><th>Name<th>Mentor<th>Team<th>Desk
        <tr><td>Ines<td>Omar<td rowspan=2>Kiln<td>12<tr><td>Omar<td>Pia<td>14<tr><td>Tom<td>Ines<td>Shop<td>16</table>""",
        """
        PASSED the "Desk" of "Omar" is "14"
        UNDECIDED the "Desk" of "Pia" is "14"
        UNDECIDED I see "14" in Pia's row
        PASSED I see "14" in the row containing "Pia"
        UNDECIDED there is no "Pia" row
        PASSED there is 1 "Shop" row
        PASSED the "Team" of "Omar" is "Kiln"
        FAILED I do not see "Kiln" in the "Omar" row
        PASSED the first row contains "12"
        """);
  }

  @Test
  void aFieldThatKeepsOnlyAPartNeedsACheckOfIt() {
    String page =
        "<label>Code <input maxlength=4></label><label>Sum <input oninput=\"value=value.replace('.','')\"></label>"
            + "<label>Card <input oninput=\"value=value.replace(/(\\d{4})(\\d)/,'$1 $2')\"></label>";
    for (String step : List.of("I type \"AB1234\" into \"Code\"", "I set \"Sum\" to \"7.50\"")) {
      new Rig().on(page, step, "I see \"Card\"").endedAt(step, UNDECIDED, "only a part");
    }
    new Rig()
        .on(
            page,
            "I type \"AB1234\" into \"Code\"",
            "the \"Code\" field has the value \"AB12\"",
            "I type \"12345678\" into \"Card\"")
        .passed();
  }

  @Test
  void aFileGoesToTheFieldThatIsNamed() {
    new Rig()
        .on(
            Pages.LOG
                + """
        <div><label>Photo</label><div><input type=file hidden onchange="say('Photo')"><button>Browse</button></div></div>
        <div><label>Letter</label><div><button onclick="Object.assign(document.createElement('input'), {type: 'file', onchange: () => say('Got the letter')}).click()">Browse</button></div></div>""",
            "I attach \"LICENSE\" to \"Letter\"",
            "I see \"Got the letter\"")
        .passed();
  }

  @Test
  void aTitleThatOutlivesItsScreenNamesNoPage() {
    String page =
        "<title>Billing</title><h1 id=h>Billing</h1><button onclick=\"h.textContent = 'Sign in'\">Open</button>";
    new Rig()
        .on(page, "I click \"Open\"", "I should be on the \"Billing\" page")
        .endedAt("I should be on the \"Billing\" page", UNDECIDED);
  }

  @Test
  void aClaimAboutThePageOrAWholeListIsShownAllOfIt() {
    for (String claim :
        List.of(
            "Then there is nothing rude on the page", "Then every entry of the list is polite")) {
      try (Endpoint model = Endpoint.passing(asked -> true)) {
        new Rig()
            .withModel(model.url())
            .on("<ul>" + "<li>Hello".repeat(80) + "</ul>", claim)
            .passed();
        assertThat(model.requests.get(0).text())
            .contains("WHOLE PAGE")
            .containsPattern("on the (whole )?page");
      }
    }
  }

  @Test
  void aHeadingThatIsOnlyAPictureIsPassedOver() {
    expect(
        "<h1 style='height:40px;background:#036'></h1><h2>Plots</h2>",
        "PASSED I should be on the \"Plots\" page");
  }

  @Test
  void anErrorPageFailsUnlessAStepExpectsIt() {
    String gone =
        Rig.SITE.serve(
            "/absence/gone",
            request -> new Site.Reply(404, "text/html", "<nav>Home</nav><h1>Seite fehlt</h1>"));
    String open = "I open \"" + gone + "\"";
    for (String next : List.of("I do not see \"Delete\"", "I see \"Home\"")) {
      new Rig().run(open, next).endedAt(open, FAILED, "HTTP 404");
    }
    new Rig()
        .on("<a href=" + gone + ">Account</a>", "I click \"Account\"", "I do not see \"Delete\"")
        .endedAt("I click \"Account\"", FAILED, "HTTP 404");
    new Rig().run(open, "the response status is 404", "I do not see \"Delete\"").passed();
    new Rig().run(open, "I see \"Seite fehlt\"").passed();
  }

  @Test
  void aStepAfterThenOrAboutDataIsNotCarriedOut() {
    String page = "<button onclick=\"say('Saved')\">Save</button>" + Pages.LOG;
    new Rig()
        .on(page, "Then I click \"Save\"")
        .endedAt("Then I click \"Save\"", UNDECIDED, "no later step checks");
    new Rig().on(page, "Then I click \"Save\"", "Then I see \"Saved\"").passed();
    for (String data :
        List.of(
            "Given a customer with e-mail \"a@b.test\" exists",
            "Given there is a coupon that gives ten percent off",
            "Given the product \"Mug\" exists")) {
      new Rig()
          .on(page, data, "Then I see \"Ready\"")
          .endedAt(data, UNDECIDED, "what data there is");
    }
  }
}
