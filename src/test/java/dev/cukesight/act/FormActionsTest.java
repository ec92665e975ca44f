package dev.cukesight.act;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static dev.cukesight.support.Pages.LOG;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormActionsTest {

  @Test
  void pointsAndPressesKeys() {
    String page =
        LOG
            + "<p ondblclick='say(`Edited`)' oncontextmenu='say(`Menu`)'>Note</p><span onmouseover='say(`Tip`)'><button disabled>Help</button></span>"
            + "<form onsubmit='say(`Sought ${q.value}`); return false'><input id=q></form><p style='margin-top:2000px'>Terms</p>";
    new Rig()
        .on(
            page,
            "I double-click \"Note\"",
            "I see \"Edited\"",
            "I right-click \"Note\"",
            "I see \"Menu\"",
            "I hover over \"Help\"",
            "I see \"Tip\"",
            "I type \"tea\" and press Enter",
            "I see \"Sought tea\"",
            "I scroll to \"Terms\"",
            "the screen shows \"Terms\"")
        .passed();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<label><input type=checkbox> Terms</label>",
        "<label><input type=checkbox checked> Terms</label>",
        "<input type=checkbox id=t hidden><label for=t>Terms</label>",
        "<div><input type=checkbox> <span>Terms</span></div><div><input type=checkbox disabled> <span>News</span></div>",
        "<div role=switch aria-checked=false onclick='this.ariaChecked = this.ariaChecked !== `true`'>Terms</div>"
      })
  void leavesACheckboxAsAskedWhateverItWas(String page) {
    new Rig()
        .on(
            page,
            "I tick \"Terms\"",
            "\"Terms\" is checked",
            "I untick \"Terms\"",
            "\"Terms\" is not checked")
        .passed();
  }

  @Test
  void aCheckboxThatStaysOffFails() {
    new Rig()
        .on("<label><input type=checkbox onclick='return false'> Terms</label>", "I tick \"Terms\"")
        .endedAt("I tick \"Terms\"", FAILED, "did not change");
  }

  @Test
  void aCheckboxThatIsRedrawnUntickedFails() {
    new Rig()
        .on(
            "<div onchange='this.innerHTML += ``'><label><input type=checkbox> Terms</label></div>",
            "I tick \"Terms\"")
        .endedAt("I tick \"Terms\"", FAILED, "did not change");
  }

  @Test
  void selectsFromNativeAndCustomLists() {
    String page =
        LOG
            + "<label for=c>Country</label><select id=c onchange='say(value)'><option>Peru<option value=fr>France</select>"
            + "<div id=s role=combobox aria-label=Size onclick='o.hidden = false'>Small</div>"
            + "<div id=o hidden role=listbox><p role=option onclick='s.textContent = `Large`; o.hidden = true'>Large</p></div>";
    String missing = "I select \"Spain\" from \"Country\"";
    new Rig()
        .on(
            page,
            "I select \"France\" from \"Country\"",
            "I see \"fr\"",
            "I choose \"Large\" from the \"Size\" dropdown",
            "I do not see \"Small\"",
            missing)
        .endedAt(missing, FAILED, "\"France\"");
  }

  @Test
  void tellsRowsApartByTheirTextOrTheirPlace() {
    String rows =
        Stream.of("Milk powder", "Milk", "Tea")
            .map(
                name ->
                    "<tr><td>"
                        + name
                        + "<td><button onclick='say(`Got "
                        + name
                        + "!`)'>Edit</button>")
            .collect(joining());
    String fourth = "I click the fourth \"Edit\"";
    new Rig()
        .on(
            LOG + "<table>" + rows + "</table>",
            "I click \"Edit\" next to \"Milk\"",
            "I see \"Got Milk!\"",
            "I click the last \"Edit\" button",
            "I see \"Got Tea!\"",
            fourth)
        .endedAt(fourth, UNDECIDED, "only 3");
  }

  @Test
  void fillsInATableOfFieldsAndReloads() {
    new Rig()
        .on(
            "<label>Name <input autocomplete=off></label><label>City <input value=Lima></label>",
            "I fill in the following:\nfield|value\nName|Mei\nCity|",
            "the \"Name\" field has the value \"Mei\"",
            "the \"City\" field is empty",
            "I reload the page",
            "the \"Name\" field is empty",
            "I go back")
        .endedAt("I go back", FAILED, "no earlier page");
  }

  @Test
  void anUnnamedFieldAmongSeveralIsATie() {
    new Rig().on("<input><input>", "I type \"tea\"").endedAt("I type \"tea\"", UNDECIDED);
  }

  @Test
  void answersANativeConfirmationByLookingAhead() {
    String page =
        LOG
            + "<button onclick='say(confirm(`Sure?`) ? `Deleted` : `Kept`)'>Delete</button><button>Other</button>";
    Rig.Result result =
        new Rig()
            .on(
                page,
                "I click \"Delete\"",
                "I dismiss the alert",
                "I see \"Kept\"",
                "I click \"Delete\"",
                "a browser alert says \"Sure?\"",
                "I accept the alert",
                "I see \"Deleted\"",
                "I click \"Other\"",
                "I accept the alert");
    assertThat(result.endedAt("I accept the alert", FAILED, "there was none").attachments())
        .hasSize(10);
  }

  @Test
  void anActionThatCannotBeRecordedIsNotLeftOutSilently(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("note.txt"), "A note");
    String attach = "I attach \"note.txt\"";

    new Rig()
        .in(folder)
        .on("<input type=file>", "I start recording \"upload\"", attach)
        .endedAt(attach, UNDECIDED, "cannot be recorded");
  }

  @Test
  void theAlertToAcceptIsTheDialogAndNotAToastBesideIt() {
    new Rig()
        .on(
            Pages.LOG
                +
"""
<div role=status style='position:fixed; bottom:20px; left:40%; padding:12px; background:#333; color:white'>Added</div>
<div role=alertdialog style='position:fixed; top:30%; left:35%; padding:30px; border:1px solid; background:white'>
Empty it? <button onclick='say("Emptied"); parentNode.remove()'>OK</button></div>""",
            "I accept the alert",
            "Then I see \"Emptied\"")
        .passed();
  }
}
