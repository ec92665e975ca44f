package dev.cukesight.judge;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;

import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A check is about the app's answer to the last action. */
@Tag("slow")
class AwaitedAnswerTest {
  private static final String NO_ERROR = "I do not see \"Declined\"";
  private static final String QUICK =
      Rig.SITE.serve("/awaited/quick", request -> new Site.Reply(200, "text/plain", "ok"));
  private static final String REFUSED =
      Rig.SITE.serve("/awaited/refused", request -> new Site.Reply(503, "text/plain", "no"));
  private static final String HUNG =
      Rig.SITE.serve(
          "/awaited/hung",
          request -> {
            Thread.sleep(30_000);
            return new Site.Reply(200, "text/plain", "late");
          });

  private static String page(String onPay, String onLoad) {
    return ("<h1>Checkout</h1><button id=pay>Pay</button><button onclick='this.after(1)'>Other</button><div id=box></div>"
            + Pages.LOG
            + "<style>@keyframes turn { to { rotate: 1turn } } @keyframes fade { to { opacity: .4 } }</style>"
            + "<script>const decline = () => say('Declined'); pay.onclick = () => { "
            + onPay
            + " }; "
            + onLoad
            + "</script>")
        .replace("QUICK", "'" + QUICK + "'")
        .replace("REFUSED", "'" + REFUSED + "'")
        .replace("HUNG", "'" + HUNG + "'");
  }

  private static Rig patient() {
    return new Rig().with("timeout", "3s");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fetch(HUNG)",
        "const x = new XMLHttpRequest(); x.open('POST', HUNG); x.send()",
        "setInterval(() => fetch(QUICK), 300)",
        "const poll = () => fetch(QUICK).then(() => setTimeout(poll, 200)); poll()",
        "let wait = 100; const retry = () => fetch(REFUSED).then(() => setTimeout(retry, wait += 50)); retry()",
        "say('Processing…')",
        "say('Converting…')",
        "say('Lost. Trying again in 3 seconds')",
        "document.body.style.cursor = 'wait'",
        "box.innerHTML = '<i style=\"display:inline-block;width:9px;height:9px;background:#333;animation:fade 1s infinite\"></i>'.repeat(3)",
        "box.innerHTML = '<div style=\"width:30px;height:30px;border:3px dotted;animation:turn 1s infinite\"></div>'",
        "box.innerHTML = '<p style=\"width:200px;height:16px;background:#ddd;animation:fade 1s infinite\"></p>'"
      })
  void nothingPassesOnTheOldScreenWhileTheAnswerIsComing(String onPay) {
    Rig rig = new Rig().with("timeout", "1200ms");
    rig.on(page(onPay, ""), "I click \"Pay\"", NO_ERROR)
        .endedAt(NO_ERROR, UNDECIDED, "has not answered");
    rig.on(page(onPay, ""), "I click \"Pay\"", "I see \"Checkout\"")
        .endedAt("I see \"Checkout\"", UNDECIDED, "has not answered");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "setTimeout(() => fetch(QUICK).then(() => setTimeout(decline, 900)), 900)",
        "setTimeout(decline, 2400)",
        "const w = new Worker(URL.createObjectURL(new Blob(['onmessage = () => setTimeout(() => postMessage(0), 1500)']))); w.onmessage = decline; w.postMessage(0)",
        "let n = 0; const t = setInterval(() => ++n < 18 ? box.append('word ') : (clearInterval(t), decline()), 140)",
        "let n = 0; const t = setInterval(() => fetch(QUICK).then(() => ++n == 3 && (clearInterval(t), decline())), 600)"
      })
  void anAnswerThatComesLateIsSeen(String onPay) {
    patient().on(page(onPay, ""), "I click \"Pay\"", NO_ERROR).endedAt(NO_ERROR, FAILED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "setInterval(() => fetch(QUICK), 150)",
        "const poll = () => fetch(QUICK).then((r) => r.text()).then(() => setTimeout(poll, 150)); poll()",
        "fetch(HUNG)",
        "const tick = () => { box.textContent = Date.now(); setTimeout(tick, 500) }; tick()",
        "box.innerHTML = '<div style=\"width:30px;height:30px;border:3px dotted;animation:turn 1s infinite\"></div>'"
      })
  void whatRanBeforeTheActionIsNoAnswer(String onLoad) {
    new Rig()
        .with("timeout", "1500ms")
        .on(
            page("say('Paid')", onLoad),
            "I click \"Pay\"",
            NO_ERROR,
            "I see \"Checkout\"",
            "the screen shows no toast")
        .passed();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "setInterval(() => fetch(QUICK), 150)",
        "const poll = () => fetch(QUICK).then(() => setTimeout(poll, 150)); poll()"
      })
  void aPagesOwnPollingIsNoAnswerToOpeningIt(String onLoad) {
    patient().on(page("", onLoad), NO_ERROR).passed();
  }

  @Test
  void aPollIsTheAnswerOnlyToTheActionThatStartedIt() {
    patient()
        .on(
            page("setInterval(() => fetch(QUICK), 200)", ""),
            "I click \"Pay\"",
            "I wait 1 second",
            "I click \"Other\"",
            NO_ERROR)
        .passed();
  }

  @Test
  void aBeaconOrAClockThatTheActionStartsIsNoAnswer() {
    patient()
        .on(
            page("fetch(HUNG, {keepalive: true}); setInterval(() => say(Date.now()), 400)", ""),
            "I click \"Pay\"",
            NO_ERROR)
        .passed();
  }

  @Test
  void whatIsShownAtOnceAndTakenBackAfterARetryDoesNotPass() {
    String onPay =
        "say('Paid'); fetch(REFUSED).then(() => setTimeout(() => fetch(REFUSED).then(decline), 800))";
    patient()
        .on(page(onPay, ""), "I click \"Pay\"", "I see \"Paid\"")
        .endedAt("I see \"Paid\"", FAILED);
  }

  @Test
  void theWaitingItselfCanBeChecked() {
    new Rig()
        .on(
            page("pay.disabled = true; say('Processing…'); fetch(HUNG)", ""),
            "I click \"Pay\"",
            "I see \"Processing…\"",
            "the \"Pay\" button is disabled")
        .passed();
  }

  @Test
  void aClaimOfAnAbsenceWaitsToo() {
    new Rig()
        .on(page("fetch(HUNG)", ""), "I click \"Pay\"", "the screen shows no toast")
        .endedAt("the screen shows no toast", UNDECIDED, "has not answered");
  }

  @Test
  void aControlThatHasNotArrivedIsNotTheAppsFault() {
    new Rig()
        .on(page("fetch(HUNG)", ""), "I click \"Pay\"", "I click \"Receipt\"")
        .endedAt("I click \"Receipt\"", UNDECIDED, "has not answered");
  }

  @Test
  void anErrorThatWentAgainIsNotAbsentButDisappears() {
    String page = page("decline(); setTimeout(() => say('Ready'), 800)", "");
    patient().on(page, "I click \"Pay\"", NO_ERROR).endedAt(NO_ERROR, FAILED, "went again");
    patient().on(page, "I click \"Pay\"", "\"Declined\" disappears").passed();
    new Rig()
        .on(page, "I click \"Pay\"", "I wait 1 second", "I see \"Declined\"")
        .endedAt("I see \"Declined\"", UNDECIDED, "went again");
    patient()
        .on(
            page("say('Loading…'); setTimeout(() => say('Paid'), 500)", ""),
            "I click \"Pay\"",
            "I do not see \"Loading\"")
        .passed();
  }

  @Test
  void whatGivesNoSignIsWatchedForTheTimeThatTheStepNames() {
    String push =
        "say('Sent'); new Worker(URL.createObjectURL(new Blob(['setTimeout(() => postMessage(0), 1500)']))).onmessage = decline";
    new Rig()
        .on(page(push, ""), "I click \"Pay\"", NO_ERROR + " for 3 seconds")
        .endedAt(NO_ERROR + " for 3 seconds", FAILED);
    new Rig().on(page("say('Sent')", ""), "I click \"Pay\"", NO_ERROR + " for 1 second").passed();
  }
}
