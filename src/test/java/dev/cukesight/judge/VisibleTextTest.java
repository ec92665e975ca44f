package dev.cukesight.judge;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class VisibleTextTest {
  private static final String SEE = "I see \"Order placed\"";
  private static final String NOT_SEE = "I do not see \"Order placed\"";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<p>Your <b>Order</b> pla<i>ced</i> today</p>",
        "<table><tr><td>Order<td>placed</table>",
        "<p style='margin-top:2500px'>Order placed</p>",
        "<div style='height:80px;overflow:auto'><p style='margin-top:900px'>Order placed</p></div>",
        "<p style='width:150px;overflow:hidden;white-space:nowrap'>Order placed on a long winter evening</p>",
        "<input value='Order placed'>",
        "<iframe srcdoc='Order placed'></iframe>",
        "<p id=p>Order placed</p><script>Object.defineProperty(p, 'childNodes', {get: () => []})</script>",
        "<script>alert('Order placed')</script>",
        "<style>p::after{content:'Order placed'}</style><p></p>",
        "<p>Order placed</p><dialog id=d>Hello <button>OK</button></dialog><script>d.showModal()</script>"
      })
  void seesWhatAPersonCould(String page) {
    new Rig().on("<h1>Shop</h1>" + page, SEE, NOT_SEE).endedAt(NOT_SEE, FAILED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<p hidden>Order placed</p>",
        "<div style='opacity:0'><p>Order placed</p></div>",
        "<p style='color:#fff'>Order placed</p>",
        "<p>Order <span style='color:#fff'>placed</span></p>",
        "<p style='filter:blur(5px)'>Order placed</p>",
        "<p style='position:absolute;left:-900px'>Order placed</p>",
        "<p style='position:fixed;left:100%;width:300px'>Order placed</p>",
        "<div style='height:0;overflow:hidden'>Order placed</div>",
        "<details><summary>More</summary>Order placed</details>",
        "<style>p{position:relative}p::after{content:'';position:absolute;inset:-3px;background:#fff}</style><p>Order placed</p>",
        "<p>Order placed</p><div style='position:fixed;inset:0;background:#fff;pointer-events:none;font-size:30px'>%s</div>",
        "<p>Order</p><p>placed</p>",
        "<p style='display:flex;justify-content:space-between'><span>Order</span><span>placed ads</span></p>",
        "<style>::placeholder{color:transparent}</style><input placeholder='Order placed'><b style='position:absolute;left:20px'>Email</b>",
        "<style>p::after{content:'Order placed';color:transparent}</style><p>Hello</p>"
      })
  void doesNotSeeWhatOnlyTheMarkupHas(String page) {
    new Rig()
        .with("timeout", "200ms")
        .on("<h1>Shop</h1>" + page.replace("%s", "other words ".repeat(80)), NOT_SEE, SEE)
        .endedAt(SEE, FAILED);
  }

  @Test
  void whatIsCutOffIsNeitherSeenNorAbsent() {
    String page =
        "<h1>Shop</h1><p style='width:60px;overflow:hidden;white-space:nowrap'>Order placed</p>";
    new Rig().with("timeout", "200ms").on(page, SEE).endedAt(SEE, FAILED, "cut off");
    new Rig()
        .with("timeout", "200ms")
        .on(page, NOT_SEE)
        .endedAt(NOT_SEE, Outcome.UNDECIDED, "cut off");
  }

  @Test
  void theScreenIsTheViewportAndLookingDoesNotScrollIt() {
    String step = "the screen shows \"Far down\"";
    new Rig()
        .on(
            "<p>Top</p><p style='margin-top:2000px'>Far down</p>",
            "the page shows \"Far down\"",
            "the screen shows \"Top\"",
            step)
        .endedAt(step, FAILED, "out of view");
  }

  @Test
  void waitsForTextToArrive() {
    new Rig()
        .with("timeout", "10s")
        .on(
            "<p id=p>…</p><script>setTimeout(() => p.textContent = 'Order placed', 1000)</script>",
            SEE)
        .passed();
  }

  @Test
  void anAbsenceMustHoldThroughAQuietPeriod() {
    new Rig()
        .on(
            "<button onclick='setTimeout(() => this.after(` Order placed`), 350)'>Buy</button>",
            "I click \"Buy\"",
            NOT_SEE)
        .endedAt(NOT_SEE, FAILED);
  }

  @Test
  void anAbsenceWaitsForATimerThatTheActionSet() {
    new Rig()
        .with("timeout", "2500ms")
        .on(
            "<button onclick='setTimeout(() => this.after(` Order placed`), 1500)'>Buy</button>",
            "I click \"Buy\"",
            NOT_SEE)
        .endedAt(NOT_SEE, FAILED);
  }

  @Test
  void aValueThatOverflowsItsFieldMayOrMayNotShow() {
    new Rig()
        .on("<textarea rows=1 style='overflow:hidden'>a\nb\nc\nOrder placed</textarea>", SEE)
        .endedAt(SEE, UNDECIDED);
  }

  @Test
  void aSectionEndsAtTheNextColumn() {
    String step = "I see \"Read\" in the \"Todo\" section";
    new Rig()
        .on(
            "<div style='display:flex'><div><h3>Todo</h3><p>Write</p></div><div><b>Done</b><p>Read</p></div></div>",
            "I see \"Write\" in the \"Todo\" section",
            step)
        .endedAt(step, FAILED);
  }

  @Test
  void aToastCannotBeOutwaited() {
    new Rig()
        .with("timeout", "2s")
        .on(
            Pages.TOASTS + Pages.toastButton("Buy", "Order placed", Pages.GREEN, 900),
            "I click \"Buy\"",
            NOT_SEE)
        .endedAt(NOT_SEE, FAILED, "toast");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "<p>Game</p><canvas width=1200 height=650></canvas>"})
  void anAbsenceIsNotProvedByAPageThatCannotBeRead(String page) {
    new Rig().on(page, NOT_SEE).endedAt(NOT_SEE, UNDECIDED);
  }

  @Test
  void aFailureShowsTheNearestText() {
    new Rig()
        .on("<p>Order pending</p><p>Help</p>", SEE)
        .endedAt(SEE, FAILED, "Expected to see \"Order placed\"", "\"Order pending\"", "Try:");
  }
}
