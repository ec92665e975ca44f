package dev.cukesight.replay;

import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * One responsive site, recorded on the desktop and replayed on an emulated phone, or the reverse.
 */
class LayoutReplayTest {
  private static final String DESKTOP = "web";
  private static final String PHONE = "iOS";
  private static final String HEADER =
      """
      <!doctype html><meta charset=utf-8><meta name=viewport content='width=device-width'>
      <style>body { font: 16px sans-serif } #burger { display: none } nav a { padding: 8px }
      @media (max-width: 600px) { #burger { display: block } nav:not(.open), .wide { display: none } }</style>
      <button id=burger aria-label=Menu aria-expanded=false
        onclick='this.ariaExpanded = bar.classList.toggle("open")'>☰</button>
      <nav id=bar><a href=./>Home</a><a href=orders>Orders</a><a href=help>Help</a></nav>""";
  private static final String ORDERS =
      """
      <h1>Your orders</h1><button onclick='list.hidden = false'>Archive all</button>
      <table id=list hidden><tr><td>Fern<td class=wide>From the greenhouse<td>%s</table>""";

  @TempDir Path recordings;

  @Test
  void aMenuThatOnlyThePhoneHasIsOpened() {
    assertThat(
            replay(DESKTOP, site("Archived"), PHONE, site("Archived"), "I click \"Orders\"")
                .passed()
                .notes())
        .contains("Inserted: click \"Menu\"");
  }

  @Test
  void aMenuThatOnlyThePhoneHasIsLeftOutOnTheDesktop() {
    assertThat(
            replay(
                    PHONE,
                    site("Archived"),
                    DESKTOP,
                    site("Archived"),
                    "I tap \"Menu\"",
                    "I tap \"Orders\"")
                .passed()
                .notes())
        .contains("Skipped: click \"Menu\"");
  }

  @Test
  void aLinkWithASubmenuIsFollowedOnTheDesktopAndOnlyOpensOnThePhone() {
    Map<String, String> pages =
        Map.of(
            "",
"""
<style>#sub { display: none } #sub.open { display: block }
@media (min-width: 601px) { #group:hover #sub { display: block } }</style>
<h1>Welcome</h1><div id=group><a href=orders aria-haspopup=true
  onclick='return innerWidth > 600 || !sub.classList.toggle("open")'>Deliveries</a>
<div id=sub><a href=orders>All deliveries</a> <a href=help>Lost parcels</a></div></div>""");

    assertThat(
            replay(
                    DESKTOP,
                    site(pages),
                    PHONE,
                    site(pages),
                    "I click \"Deliveries\"",
                    "I click \"Archive all\"")
                .passed()
                .notes())
        .contains("Inserted: click \"All deliveries\"");
    replay(
            PHONE,
            site(pages),
            DESKTOP,
            site(pages),
            "I tap \"Deliveries\"",
            "I tap \"Lost parcels\"")
        .passed();
  }

  @Test
  void aColumnThatThePhoneHidesIsNoDifference() {
    archive(site("Archived")).passed();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Kept", "Archived in part"})
  void anotherOutcomeStopsTheReplayAtItsStep(String status) {
    archive(site(status)).endedAt(replayOn(PHONE), UNDECIDED, "click \"Archive all\"", status);
  }

  @Test
  void aColumnThatRepeatsTheEnteredTextIsNoSecondEntry() {
    String form =
"""
<h1>Tags</h1><label>Name <input id=tag></label><table id=list></table>
<button onclick='list.innerHTML = `<tr><td>${tag.value}<td class=wide>${tag.value}`.repeat(%d)'>Save</button>""";
    String recorded = site(Map.of("", form.formatted(1)));
    String[] steps = {"I type \"weather\" into \"Name\"", "I tap \"Save\""};

    replay(PHONE, recorded, DESKTOP, site(Map.of("", form.formatted(1))), steps).passed();
    replay(PHONE, recorded, DESKTOP, site(Map.of("", form.formatted(2))), steps)
        .endedAt(replayOn(DESKTOP), UNDECIDED, "is here 2 times");
  }

  @Test
  void aLinkThatComesToAnotherPageIsNoArrival() {
    String redirected = site(Map.of("orders", "<script>location.replace('help')</script>"));
    replay(DESKTOP, site("Archived"), PHONE, redirected, "I click \"Orders\"")
        .endedAt(replayOn(PHONE), UNDECIDED, "click \"Orders\"");
  }

  @Test
  void aControlThatNoMenuHoldsIsNotBlamedOnTheApp() {
    replay(
            DESKTOP,
            site(Map.of("", "<h1>Welcome</h1><a href=orders>Latest delivery</a>")),
            PHONE,
            site("Archived"),
            "I click \"Latest delivery\"",
            "I click \"Archive all\"")
        .endedAt(replayOn(PHONE), UNDECIDED, "Latest delivery");
  }

  @Test
  void aCoveredMenuThatTheReplayTriesIsNotBlamedOnTheApp() {
    String covered =
        """
        <style>#box::after { content: ''; position: absolute; inset: 0 }</style><h1>Welcome</h1>
        <div id=box style='position:relative'><button aria-expanded=false>Options</button></div>""";
    Rig.Result result =
        replay(
            DESKTOP,
            site(Map.of("", "<h1>Welcome</h1><label><input type=checkbox>Gift wrap</label>")),
            PHONE,
            site(Map.of("", covered)),
            "I tick \"Gift wrap\"");

    result.endedAt(replayOn(PHONE), UNDECIDED, "Gift wrap");
    assertThat(result.notes())
        .contains("Not possible: click \"Options\"")
        .doesNotContain("Inserted: click \"Options\"");
  }

  @Test
  void choicesThatDifferOnlyInATimeAreToldApart() {
    String slots =
        """
        <h1>Delivery</h1><label><input type=radio name=slot>9:00</label>
        <label><input type=radio name=slot>11:00</label>
        <label><input type=radio name=slot>14:00</label>
        <label><input type=checkbox id=call>Ring at 10:45</label>
        <label><input type=checkbox id=knock>Ring at 13:45</label>
        <script>onchange = () => knock.checked = %s</script>""";
    String recorded = site(Map.of("", slots.formatted(false)));
    String step = "I choose \"11:00\"";

    replay(DESKTOP, recorded, PHONE, site(Map.of("", slots.formatted(false))), step).passed();
    replay(DESKTOP, recorded, PHONE, site(Map.of("", slots.formatted(true))), step)
        .endedAt(replayOn(PHONE), UNDECIDED, "\"Ring at 13:45\" was \"off\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<label><input type=radio name=slot>%s</label>",
        "<label><input type=radio name=slot>Deliver my parcel at %s</label>",
        "<button onclick='this.disabled = true'>Book %s</button>"
      })
  void anotherTimeInTheSamePlaceIsNotTheRecordedChoice(String choice) {
    Function<String, String> offering =
        time ->
            site(
                Map.of(
                    "",
                    "<h1>Delivery</h1>" + choice.repeat(3).formatted("2 March", time, "9 March")));
    String label = choice.formatted("5 March").replaceAll("<[^>]*>", "");

    replay(
            DESKTOP,
            offering.apply("5 March"),
            PHONE,
            offering.apply("6 March"),
            "I click \"%s\"".formatted(label))
        .endedAt(replayOn(PHONE), UNDECIDED, "5 March");
  }

  @Test
  void aStepThatPicksAnotherDayInTheSamePlaceHasAnotherEffect() {
    String days =
        """
        <h1>Delivery</h1><label><input type=checkbox onchange='day.checked = true'>Express</label>
        <label><input type=radio name=slot>2 March 1999</label>
        <label><input type=radio name=slot id=day>%s March 1999</label>""";
    replay(
            DESKTOP,
            site(Map.of("", days.formatted(5))),
            PHONE,
            site(Map.of("", days.formatted(6))),
            "I tick \"Express\"")
        .endedAt(replayOn(PHONE), UNDECIDED, "5 March");
  }

  @Test
  void aSignInIsProvedByThePageThatItComesTo() {
    String form =
        "<h1>Welcome</h1><form action=%s><label>Name <input></label><button>Sign in</button></form>";
    String recorded = site(Map.of("", form.formatted("orders")));
    String[] steps = {"I type \"fern\" into \"Name\"", "I click \"Sign in\""};
    replay(DESKTOP, recorded, PHONE, site(Map.of("", form.formatted("orders"))), steps).passed();
    replay(DESKTOP, recorded, PHONE, site(Map.of("", form.formatted("help"))), steps)
        .endedAt(replayOn(PHONE), UNDECIDED, "click \"Sign in\"");
  }

  @Test
  void aClickOutsideAMenuIsReplayedAsThat() {
    Map<String, String> pages =
        Map.of(
            "",
            """
            <h1>Welcome</h1><button popovertarget=sizes>Sizes</button>
            <div id=sizes popover role=menu><button role=menuitem>Small</button></div>""");
    replay(
            DESKTOP,
            site(pages),
            PHONE,
            site(pages),
            "I click \"Sizes\"",
            "I click outside the menu",
            "I do not see \"Small\"")
        .passed();
  }

  private Rig.Result archive(String target) {
    return replay(
        DESKTOP, site("Archived"), PHONE, target, "I click \"Orders\"", "I click \"Archive all\"");
  }

  private static String site(String status) {
    return site(Map.of("orders", ORDERS.formatted(status)));
  }

  /** Returns the base URL of a site in which the given pages replace the usual ones. */
  private static String site(Map<String, String> changed) {
    Map<String, String> pages =
        new HashMap<>(
            Map.of(
                "",
                "<h1>Welcome</h1>",
                "help",
                "<h1>Questions</h1><p>Write to us",
                "orders",
                ORDERS.formatted("Archived")));
    pages.putAll(changed);
    return Rig.SITE.serve(
        "/" + UUID.randomUUID() + "/",
        request ->
            new Site.Reply(
                200,
                "text/html",
                HEADER
                    + pages.get(
                        StringUtils.substringAfterLast(request.getRequestURI().getPath(), "/"))));
  }

  private static String replayOn(String device) {
    return "I replay recorded script on " + device;
  }

  private Rig.Result replay(
      String from, String recordedSite, String target, String targetSite, String... steps) {
    List<String> all = new ArrayList<>(List.of("I am on " + from, "I start recording \"script\""));
    Collections.addAll(all, steps);
    all.add(replayOn(target));
    return new Rig()
        .with("recordings", recordings.toString())
        .with("base-url", from.equals(DESKTOP) ? recordedSite : targetSite)
        .with("device.ios.base-url", from.equals(PHONE) ? recordedSite : targetSite)
        .run(all.toArray(String[]::new));
  }
}
