package dev.cukesight.act;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static java.util.stream.Collectors.joining;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Controls as component libraries draw them: boxes, with little or no ARIA. */
class WidgetsTest {
  private static final String DROPDOWN =
      """
      <div><div>Country</div><div class=select style='border:1px solid;width:200px;cursor:pointer' onclick='m.hidden = !m.hidden'><span id=v class=placeholder>Pick one</span></div></div>
      <p>Peru is far</p><div id=m class=menu hidden style='position:absolute;top:120px;background:#eee;width:200px;cursor:pointer'
        onclick='if (event.target.id != `dead`) { v.className = ``; v.textContent = event.target.textContent } m.hidden = true'><div>Peru</div><div id=dead>Chad</div></div>""";

  @Test
  void picksFromADrawnDropdownAndConfirmsIt() {
    String dead = "I select \"Chad\" from \"Country\"";
    new Rig()
        .on(
            Pages.LOG + DROPDOWN,
            "the Country dropdown is empty",
            "I pick Peru from the Country dropdown",
            "\"Peru\" is selected in \"Country\"",
            dead)
        .endedAt(dead, FAILED, "did not change");
  }

  @Test
  void setsAControlOfAnyKind() {
    new Rig()
        .on(
            """
        <p>Volume <input type=range max=10 value=2><p>Seats <input type=number value=1><p><label>Due <input type=date></label>
        <p>Speed</p><div><label><input type=radio name=s checked> Slow</label> <label><input type=radio name=s> Fast</label></div>
        <div>Alerts <span class=switch style='display:inline-block;width:40px;height:20px;background:#888;cursor:pointer' onclick='classList.toggle(`checked`)'></span></div>""",
            "I fill in the following:\nVolume|7\nDue|2030-03-31\nSpeed|Fast\nAlerts|on",
            "I increase Seats by 2",
            "the fields have these values:\nVolume|7\nSeats|3\nDue|2030-03-31\nSpeed|Fast",
            "the Alerts switch is on",
            "I set \"Volume\" to 11")
        .endedAt("I set \"Volume\" to 11", FAILED, "slider");
  }

  @Test
  void wordsWithoutQuotesAreOneLabelBeforeTheyAreGrammar() {
    new Rig()
        .on(
            Pages.LOG
                + """
        <label>Last name <input></label><label>First name <input></label>
        <a href=# onclick='say(`Wrong`)'>Copy</a> <button onclick='say(`Copied`)'>Copy link</button> <a href=# onclick='say(`Read`)'>Terms of Service</a>
        <h2>Home</h2><label>City <input value=Lima></label><h2>Billing address</h2><label>City <input value=York></label>""",
            "I type Mei into the first name field",
            "the \"First name\" field has the value \"Mei\"",
            "I click copy link",
            "I see \"Copied\"",
            "I click Terms of Service",
            "I see \"Read\"",
            "the billing City field is \"York\"")
        .passed();
  }

  @Test
  void findsIconsByWhatTheMarkupCallsThem() {
    String row =
        "<li>%s <i class='fa fa-trash' style='display:inline-block;width:16px;height:16px;background:#000;cursor:pointer' onclick='parentNode.remove()'></i>";
    String bell = "I click the bell icon";
    new Rig()
        .on(
            "<ul>" + row.formatted("Milk") + row.formatted("Tea") + "</ul>",
            "I hover over \"Tea\"",
            "I click the bin icon in that row",
            "the list shows:\nMilk",
            bell)
        .endedAt(bell, UNDECIDED, "name a model");
  }

  @Test
  void picksADayOfTheMonthThatTheCalendarShows() {
    String days =
        Stream.concat(Stream.of(30, 31), IntStream.rangeClosed(1, 30).boxed())
            .map(
                day ->
                    "<button onclick='f.value = `"
                        + day
                        + "/4/2030`; c.hidden = true'>"
                        + day
                        + "</button>")
            .collect(joining());
    String page =
        "<label class=picker>Due <input id=f readonly onclick='c.hidden = false'></label><div id=c hidden style='position:absolute;background:#eee;width:280px'><p>April 2030</p>"
            + days
            + "</div>";
    String later = "I pick 3 May 2030 as Due";
    new Rig()
        .on(page, "I pick 30 April 2030 as Due", "Due is \"30/4/2030\"", later)
        .endedAt(later, UNDECIDED, "no calendar opened at that month");
  }

  @Test
  void greyedOutIsBothDisabledAndFaded() {
    String check = "Send is greyed out";
    new Rig()
        .on(
            "<button disabled style='opacity:.5'>Save</button><button disabled style='background:blue;color:#fff'>Send</button>",
            "Save is greyed out",
            check)
        .endedAt(check, UNDECIDED);
  }

  @Test
  void closesAndAcceptsThePagesOwnDialog() {
    String page =
        Pages.LOG
            + "<button onclick='d.showModal()'>Delete</button><dialog id=d oncancel='return false'><h2>Sure?</h2><button onclick='%s'>Cancel</button><button onclick='say(`Deleted`); d.close()'>Delete it</button></dialog>";
    new Rig()
        .on(
            page.formatted("d.close()"),
            "I click Delete",
            "the dialog's title is \"Sure?\"",
            "I close the dialog",
            "I see \"Ready\"",
            "I click Delete",
            "I confirm the dialog",
            "I see \"Deleted\"",
            "the dialog is closed")
        .passed();
    new Rig()
        .on(page.formatted(""), "I click Delete", "I cancel the dialog")
        .endedAt("I cancel the dialog", FAILED, "stayed open");
  }

  @Test
  void expandingWhatIsOpenLeavesItOpen() {
    new Rig()
        .on(
            "<details open><summary>Shipping</summary>Two days</details>",
            "I expand Shipping",
            "it is expanded",
            "I collapse it",
            "it is collapsed",
            "I do not see \"Two days\"")
        .passed();
  }

  @Test
  void dragsSwipesAndHolds() {
    String page =
        Pages.LOG
            + """
        <ul><li draggable=true>Milk<li ondragover='return false' ondrop='say(`Dropped`)'>Tea<li>Rice</ul>
        <p style='touch-action:none' onpointerdown='from = event' onpointerup='say(event.x < from.x - 50 ? `Swiped` : event.timeStamp - from.timeStamp > 700 ? `Held` : `Tapped`)'>Letter</p>""";
    String idle = "I drag \"Milk\" to \"Rice\"";
    new Rig()
        .on(page, "I drag \"Milk\" onto \"Tea\"", "I see \"Dropped\"", idle)
        .endedAt(idle, UNDECIDED, "changed nothing");
    new Rig()
        .tagged("@mobile")
        .on(
            page,
            "I swipe left on \"Letter\"",
            "I see \"Swiped\"",
            "I long-press \"Letter\"",
            "I see \"Held\"")
        .passed();
  }

  @Test
  void attachesAFileThatLiesBesideTheFeature(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("cv.txt"), "text");
    String lost = "I upload \"lost.txt\"";
    new Rig()
        .in(folder)
        .on(
            Pages.LOG
                + "<input type=file id=f hidden onchange='say(`Got ${files[0].name}`)'><input type=file hidden><button onclick='f.click()'>Add CV</button>",
            "I attach \"cv.txt\" to \"Add CV\"",
            "I see \"Got cv.txt\"",
            lost)
        .endedAt(lost, UNDECIDED, "There is no file");
  }

  @Test
  void scrollsOnUntilAFeedHasIt() {
    new Rig()
        .on(
            "<div id=f style='height:1500px'>Feed</div><script>onscroll = () => scrollY > 700 && !window.more && (window.more = f.after('The end') ?? 1)</script>",
            "I scroll down until I see \"The end\"",
            "the screen shows \"The end\"",
            "I scroll to the top",
            "the screen shows \"Feed\"")
        .passed();
  }

  @Test
  void typingIntoAFieldThatIsReplacedEmptyFails() {
    String step = "I type \"M\" into \"Name\"";
    new Rig()
        .on("<div oninput='this.innerHTML += ``'><label>Name <input></label></div>", step)
        .endedAt(step, FAILED, "did not take");
  }

  @Test
  void typesIntoAFieldThatOnlyItsFloatingLabelShows() {
    new Rig()
        .on(
            "<style>input:not(:focus, :valid) { opacity: 0 }</style><label>City <input required></label><input aria-label=Trap required>",
            "I type \"Stoke\" into \"City\"",
            "the \"City\" field has the value \"Stoke\"",
            "I type \"x\" into \"Trap\"")
        .endedAt("I type \"x\" into \"Trap\"", Outcome.FAILED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<label>Status <select onchange='out.textContent = `Picked ` + this.value'><option>All<option>Open (3)</select></label>",
        "<div role=combobox aria-label=Status id=box onclick='list.hidden = false'>All</div><div role=listbox id=list hidden><div role=option onclick='box.textContent = this.textContent; out.textContent = `Picked ` + this.textContent; list.hidden = true'>Open (3)</div></div>"
      })
  void aCountIsNoPartOfAnOptionInAnyKindOfList(String list) {
    new Rig()
        .on(list + "<p id=out>", "I select \"Open\" from \"Status\"", "I see \"Picked Open (3)\"")
        .passed();
  }
}
