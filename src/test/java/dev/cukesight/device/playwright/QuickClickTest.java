package dev.cukesight.device.playwright;

import static dev.cukesight.evidence.Outcome.FAILED;

import dev.cukesight.support.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A click that waits for no frame reaches the named control once, or fails its step. */
class QuickClickTest {
  private static final String LOG =
      "<p id=log>Log:</p><script>const note = word => log.append(' ' + word)</script>";
  private final Rig rig = new Rig().with("timeout", "2s");

  @Test
  void doesNotPressAControlThatTakesThePlaceOfTheOneItAimedAt() {
    rig.on(
            LOG
                + "<button onmouseover=\"this.outerHTML = `<button onclick='note(&quot;deleted&quot;)'>Delete</button>`\">Archive</button>",
            "I click \"Archive\"")
        .endedAt("I click \"Archive\"", FAILED, "Delete");
  }

  @ParameterizedTest
  @ValueSource(strings = {"div", "iframe"})
  void failsTheClickWhenSomethingSlidesOverTheControlAsThePointerArrives(String tag) {
    rig.on(
            LOG
                + "<button onmouseover=\"cover.style.top = 0\" onclick=\"note('paid')\">Pay</button><%1$s id=cover style='position:fixed;top:100%%;left:0;width:100%%;height:100%%;background:white'></%1$s>"
                    .formatted(tag),
            "I click \"Pay\"")
        .endedAt("I click \"Pay\"", FAILED, "over");
  }

  @Test
  void pressesOnceInADocumentThatHasBeenWrittenAnew() {
    rig.on(
            "<button onclick=\"document.open(); document.write('<p>Count 0</p><button onclick=this.previousSibling.textContent+=1>More</button>'); document.close()\">Start</button>",
            "I click \"Start\"",
            "I click \"More\"",
            "I see \"Count 01\"")
        .passed();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pay.animate({translate: ['0 400px', '0 0']}, 2500).onfinish = () => note('arrived')",
        "gap.animate({height: ['400px', '0']}, 2500).onfinish = () => note('arrived')",
        "const end = Date.now() + 2500; (function glide() { const left = Math.max(0, end - Date.now()); gap.style.height = left / 6 + 'px'; left ? requestAnimationFrame(glide) : note('arrived') })()"
      })
  void waitsForAControlThatIsStillGliding(String glide) {
    rig.on(
            LOG
                + "<button onclick=\"pay.hidden = false; "
                + glide
                + "\">Open</button><div id=gap></div><button id=pay hidden onclick=\"note('paid')\">Pay</button>",
            "I click \"Open\"",
            "I click \"Pay\"",
            "I see \"arrived paid\"")
        .passed();
  }

  @Test
  void judgesAFadingControlByTheColourItEndsIn() {
    rig.on(
            "<button style='background:red;color:white;border:0;padding:20px;transition:background-color 1.4s' onclick=\"this.style.background = 'green'\">Pay</button>",
            "I click \"Pay\"",
            "Then the \"Pay\" button is green")
        .passed();
  }
}
