package dev.cukesight.act;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What most apps need, with no model. */
@Tag("slow")
class CommonPagePatternsTest {
  private static final String SIGN_IN =
      "<input placeholder=Search><form onsubmit='if (p.value == `tea-42`) this.outerHTML = `Hello ${n.value}`; else e.textContent = `Wrong`; return false'>"
          + "<label>Account <input id=n></label><label>Secret word <input id=p type=password></label><button>Go</button><p id=e></form>";

  @Test
  void oneSentenceSignsInAlsoFromAPageThatOnlyLinksToTheForm() {
    String link = "<a href='" + Rig.SITE.page(SIGN_IN) + "'>Log in</a>";
    assertThat(
            new Rig()
                .on(
                    link,
                    "Given I am signed in as \"mei\" with password \"tea-42\"",
                    "I see \"Hello mei\"")
                .passed()
                .notes())
        .doesNotContain("tea-42");
    new Rig()
        .on(SIGN_IN, "When I log in with username \"mei\" and password \"no\"", "I see \"Wrong\"")
        .passed();
    String refused = "Given I am signed in as \"mei\" with password \"nope-1\"";
    new Rig().on(SIGN_IN, refused).endedAt(refused, FAILED, "still asked");
  }

  @Test
  void aFormToRegisterIsNotTakenForOneToSignIn() {
    String step = "I sign in as \"mei\" with password \"tea-42\"";
    new Rig()
        .on(
            "<form><input placeholder=Name><input placeholder=Email><input type=password><button>Join</button></form>",
            step)
        .endedAt(step, UNDECIDED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "labels",
        "matches",
        "closest",
        "localName",
        "parentElement",
        "getAttribute",
        "childNodes",
        "nodeType",
        "getBoundingClientRect",
        "shadowRoot",
        "control",
        "checked",
        "getRootNode"
      })
  void aFieldMayShadowAnyPropertyOfItsForm(String property) {
    new Rig()
        .on(
            Pages.GROWING_LOG
                + "<img name=images><form name=body aria-label=Filter><input name="
                + property
                + " placeholder=Word><button type=button onclick='say(`Done`)'>Apply</button></form>",
            "I type \"tea\" into \"Word\"",
            "I click \"Apply\"",
            "I see \"Done\"",
            "I do not see \"Error\"")
        .passed();
  }

  @Test
  void anElementThatCannotBeReadCostsOnlyTheProofOfAnAbsence() {
    String page =
        "<p>Fine</p><p id=odd>Error</p><script>odd.matches = () => { throw new Error(); }</script>";
    new Rig()
        .on(page, "I see \"Fine\"", "I do not see \"Error\"")
        .endedAt("I do not see \"Error\"", UNDECIDED, "could not be read");
  }

  @Test
  void aSharedWorkersScriptIsNotWaitedFor() {
    String script =
        Rig.SITE.serve(
            "/shared-worker.js",
            request -> new Site.Reply(200, "text/javascript", "onconnect = () => {}"));
    new Rig()
        .run(
            scenario ->
                assertThat(scenario.observer().waiter().awaitQuiet().activity().isAtRest())
                    .isTrue(),
            "I open \""
                + Rig.SITE.page("<p>Hi</p><script>new SharedWorker('" + script + "')</script>")
                + "\"")
        .passed();
  }

  @Test
  void aScreenshotThatANavigationOvertakesIsTakenAgain() {
    String loop =
        Rig.SITE.serve(
            "/posting-itself",
            request ->
                new Site.Reply(
                    200,
                    "text/html",
                    "<p>Hi</p><form method=post></form><script>setTimeout(() => document.forms[0].submit(), 100 + Math.random() * 100)</script>"));
    new Rig()
        .run(
            scenario ->
                assertThat(Stream.generate(scenario.observer().device()::screenshot).limit(100))
                    .hasSize(100),
            "I open \"" + loop + "\"")
        .passed();
  }

  @Test
  void namesFollowTheStandardAndAFieldIsNotNamedAfterALink() {
    String page =
        Pages.GROWING_LOG
            + "<button onclick='say(`More`)'><span style='position:absolute;clip:rect(0 0 0 0)'>More actions</span>▾</button>"
            + "<label for=q><img alt=Find width=16 height=16></label><input id=q><p><a href=/me>carol</a></p><textarea></textarea>";
    new Rig()
        .on(
            page,
            "I click \"More actions\"",
            "I see \"More\"",
            "I type \"tea\" into \"Find\"",
            "I type \"x\" into \"carol\"")
        .endedAt("I type \"x\" into \"carol\"", UNDECIDED);
  }

  @Test
  void wordsWithoutQuotesDoNotPickAFieldThatIsQualifiedOtherwise() {
    String page = "<label>Company name <input></label><label>Email address <input></label>";
    new Rig()
        .on(page, "I type \"a@b.c\" into the email field", "I type \"Mei\" into the name field")
        .endedAt("I type \"Mei\" into the name field", UNDECIDED, "Company name");
    assertThat(
            SentenceParser.parse(
                Sentence.of("I enter my postcode into \"Town\"")
                    .after(Sentence.Keyword.GIVEN_OR_WHEN)))
        .isInstanceOf(Instruction.Goal.class);
  }

  @Test
  void linksToOneAddressAreOneControlButEachRowsScriptedLinkIsItsOwn() {
    String next = Rig.SITE.page("<h1>Editing</h1>");
    new Rig()
        .on(
            "<a href='%1$s'>Change</a><h1>Bed</h1><a href='%1$s'>Change</a>".formatted(next),
            "I click \"Change\"",
            "I see \"Editing\"")
        .passed();
    new Rig()
        .on(
            "<ul><li>Ann <a href=#edit>Edit</a><li>Bob <a href=#edit>Edit</a></ul>",
            "I click \"Edit\"")
        .endedAt("I click \"Edit\"", UNDECIDED, "2 things fit");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "date; 26 May 2031; 2031-05-26",
        "date; 05/06/2031; 2031-05-06",
        "date; 26.05.2031; 2031-05-26",
        "time; 2:30 pm; 14:30",
        "time; 12 am; 00:00",
        "month; May 2031; 2031-05",
        "datetime-local; May 6th, 2031 at 2:30 PM; 2031-05-06T14:30",
        "datetime-local; 2031-05-06 14:30; 2031-05-06T14:30"
      })
  void datesAndTimesAreTypedAsPeopleWriteThem(String type, String written, String value) {
    new Rig()
        .on(
            Pages.GROWING_LOG
                + "<label>When <input type="
                + type
                + " onchange='say(`Got ${value}`)'></label>",
            "I type \"" + written + "\" into \"When\"",
            "I see \"Got " + value + "\"",
            "the \"When\" field has the value \"" + written + "\"")
        .passed();
  }

  @Test
  void aDateThatThereIsNotIsNoFaultOfTheApp() {
    String step = "I type \"31 February 2031\" into \"When\"";
    new Rig()
        .on("<label>When <input type=date></label>", step)
        .endedAt(step, UNDECIDED, "write a date as");
  }

  @Test
  void theOptionsOfAListBoxAreSeenAndSeveralCanBeSelected() {
    String page =
        "<label>Toppings <select multiple><option>Nuts<option>Figs<option>Mint</select></label>";
    new Rig()
        .on(
            page,
            "I select \"Nuts\" and \"Mint\" from \"Toppings\"",
            "\"Mint\" is selected in \"Toppings\"",
            "\"Figs\" is not selected in \"Toppings\"",
            "the \"Toppings\" list should not contain \"Figs\"")
        .endedAt("the \"Toppings\" list should not contain \"Figs\"", FAILED);
  }

  @Test
  void aCodeEditorIsAField() {
    String page =
        "<input placeholder=File autofocus><div id=box style='position:relative;height:120px;border:1px solid' onmousedown='keys.focus();return false'>"
            + "<textarea id=keys spellcheck=false style='position:absolute;width:1px;height:1px;opacity:0' oninput='lines.textContent=value'>old</textarea><pre id=lines>old</pre></div><textarea placeholder=Notes></textarea>";
    new Rig()
        .on(
            page + "<button onclick='this.textContent=`Kept ${keys.value}.`'>Keep</button>",
            "I type \"new code\" into the editor",
            "I click \"Keep\"",
            "I see \"Kept new code.\"")
        .passed();
  }

  @Test
  void aLabelMayHaveACountOrAShortcutAndARowMayShowItsLinksOnlyUnderThePointer() {
    String page =
        Pages.GROWING_LOG
            + "<style>tr a {visibility:hidden} tr:hover a {visibility:visible}</style><a href=# onclick='say(`Shut`)'>2 Closed</a><button title='Bold (Ctrl+B)' onclick='say(`Heavy`)'>𝐁</button>"
            + "<table><tr><td>Ann<td><a href=# onclick='say(`Editing Ann`)'>Edit</a><tr><td>Bob<td><a href=# onclick='say(`Editing Bob`)'>Edit</a></table>";
    new Rig()
        .on(
            page,
            "I click \"Closed\"",
            "I click \"Bold\"",
            "I click \"Edit\" in the \"Bob\" row",
            "I see \"Shut\", \"Heavy\" and \"Editing Bob\"")
        .passed();
  }

  @Test
  void aClickOutsideHitsNothingAndAQuotedKeyIsAKeyUnlessItIsALabel() {
    String page =
        Pages.GROWING_LOG
            + "<button style='position:fixed;inset:auto 0 0 0;height:300px;width:100%' onclick='say(`Hit`)'>Enter</button>"
            + "<script>onclick = event => say(`On ${event.target.localName}`); onkeydown = event => say(`Key ${event.key}`)</script>";
    new Rig()
        .on(
            page,
            "I click outside the menu",
            "I see \"On html\"",
            "I press \"Escape\"",
            "I see \"Key Escape\"",
            "I press \"Enter\"",
            "I see \"Hit\"")
        .passed();
  }

  @Test
  void whatWasTypedIsTheFieldsValueAndNotThePagesText() {
    new Rig()
        .on(
            "<textarea placeholder=Comment></textarea><p>No comments</p>",
            "I type \"Nice work\" into \"Comment\"",
            "the \"Comment\" field contains \"Nice work\"",
            "I see \"Nice work\"")
        .endedAt("I see \"Nice work\"", FAILED, "only in the field");
  }

  @Test
  void aLabelIsMissingOnlyOnceTheListHasBeenScrolledThrough() {
    String feed =
        Pages.GROWING_LOG
            + "<div id=feed></div><script>let n = 0; const more = () => { for (let i = 0; i < 10 && n < 30; i++) feed.insertAdjacentHTML('beforeend', `<p style='height:90px'><button onclick='say(\\`Got ${++n}\\`)'>Story ${n}</button>`) };"
            + "more(); onscroll = () => scrollY + innerHeight > document.body.offsetHeight - 100 && more()</script>";
    new Rig()
        .on(feed, "I click \"Story 25\"", "I see \"Got 25\"", "I click \"Story 31\"")
        .endedAt("I click \"Story 31\"", FAILED);
  }

  @Test
  void placesGoByWhereTheyAreWhenTheMarkupSaysNothing() {
    String links =
        Stream.of("Posts", "Media", "Users")
            .map("<div><a href=# onclick='say(`Menu ${textContent}`)'>%s</a></div>"::formatted)
            .collect(joining());
    String page =
        "<div style='float:left;width:160px;height:600px'>"
            + links
            + "</div><div style='margin-left:500px'>"
            + Pages.GROWING_LOG
            + "<button onclick='say(`Top`)'>Users</button><p style='height:500px'></p><button onclick='say(`Bottom`)'>Users</button></div>";
    new Rig()
        .on(
            page,
            "I click \"Users\" in the left-hand menu",
            "I see \"Menu Users\"",
            "the sidebar does not show \"Settings\"",
            "I click the \"Users\" button at the bottom of the page",
            "I see \"Bottom\" but not \"Top\"")
        .passed();
  }

  @Test
  void aKeyCanBeHeldWhileClickingAndAFieldGoesByWhatItHolds() {
    new Rig()
        .on(
            Pages.GROWING_LOG
                + "<p onclick='say(`Shift ${event.shiftKey}`)'>Milk</p><input value=Misc oninput='say(`Now ${value}`)'>",
            "I Shift-click \"Milk\"",
            "I see \"Shift true\"",
            "I change \"Misc\" to \"Tea\"",
            "I see \"Now Tea\"")
        .passed();
  }

  @Test
  void aFrameWithNoScriptsIsReadOnceItsDocumentHasCome() {
    String page =
        "<button onclick='box.innerHTML = `<iframe sandbox=allow-same-origin></iframe>`; box.firstChild.contentDocument.body; box.firstChild.srcdoc = `Dear Mei`'>Open</button><div id=box></div>";
    new Rig().on(page, "I click \"Open\"", "I see \"Dear Mei\"").passed();
  }

  @Test
  void whatIsUnderAHeadingOfATableIsInItsColumn() {
    String table =
        "<table><tr><th>Item<th>Price<th>Tax<tr><td>Mug<td>32<td>6<tr><td>Tea<td>8<td>1</table>";
    String wrong = "the \"Mug\" row shows \"6\" under \"Price\"";
    new Rig()
        .on(table, "the \"Mug\" row shows \"32\" under \"Price\"", wrong)
        .endedAt(wrong, FAILED);
  }

  @Test
  void aValueWithNoQuotesDoesNotBlameTheAppForAMissingLabel() {
    String step = "Then \"Misc\" is history";
    new Rig().on("<p>Training", step).endedAt(step, UNDECIDED);
  }

  @Test
  void aLinkIsFollowedThoughItsClassesSayThatItsMenuIsOpen() {
    String page =
        Pages.GROWING_LOG
            + "<ul><li class='has-submenu open'><a class=open href=# onclick='say(`Went`)'>Posts</a></ul>";
    new Rig().on(page, "I go to \"Posts\"", "I see \"Went\"").passed();
  }

  @Test
  void aPaintedStripIsTheTopBarAndAnIndentIsNoPartOfAName() {
    String page =
        "<div style='position:fixed;inset:0 0 auto;background:#ccc'>Gazette</div>"
            + "<table style='margin-top:80px'><tr><th>Name<th>Slug<tr><td>— Concerts<td>live<tr><td>Food<td>eat</table>";
    new Rig()
        .on(
            page,
            "I see \"Gazette\" in the top bar",
            "the \"Concerts\" row contains \"live\"",
            "I see both \"live\" and \"eat\"")
        .passed();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Then the \"Trash\" folder contains \"Old list\"",
        "Then the \"Trash\" folder does not contain \"Old list\"",
        "Then a link to \"loaf.png\" is shown",
        "Then I get 7 results"
      })
  void whatMayBeMeantOtherwiseDoesNotEndInAVerdict(String step) {
    new Rig()
        .on(
            "<nav><ul><li><a href=#in>Inbox</a><li><a href=#trash>Trash</a></ul></nav><p>Old list<p><a href=#loaf>shop: loaf.png (new)</a>",
            step)
        .endedAt(step, UNDECIDED);
  }

  @Test
  void aBoxMayBeAPartOfThePageAndAFormIsSavedByItsButton() {
    new Rig()
        .on(
            Pages.GROWING_LOG
                + "<fieldset><legend>Sign in</legend><label>Name <input></label></fieldset><fieldset><legend>Profile</legend><label>Name <input id=n></label></fieldset><button onclick='say(`Kept ${n.value}`)'>Save</button>",
            "I start typing \"Mei\" in \"Name\" in the \"Profile\" box",
            "I save the form",
            "I see \"Kept Mei\"")
        .passed();
  }

  @Test
  void theValueOfADropdownIsNoFolder() {
    String page =
        Pages.GROWING_LOG
            + "<div id=box><label>Keep in <select><option>Sent</select></label>"
            + "<button onclick='setTimeout(() => box.innerHTML = `<a href=# onclick=say(7)>Sent</a>`, 400)'>Send</button></div>";
    new Rig().on(page, "I click \"Send\"", "I open the \"Sent\" folder", "I see \"7\"").passed();
  }
}
