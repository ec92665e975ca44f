package dev.cukesight.observe;

import static dev.cukesight.evidence.Outcome.FAILED;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.support.Rig;
import org.junit.jupiter.api.Test;

/** What a page does of its own accord is not waited for, and is no answer to an action. */
class MovingPageTest {
  private static final String LOOPS =
      """
      <style>@keyframes slide { to { transform: translateX(200px) } }</style>
      <p>Time: <span id=clock>0</span></p>
      <p style="animation: slide 3s infinite">Offers</p>
      <p id=ball style="position: relative">Ball</p>
      <script>
        let ticks = 0;
        setInterval(() => (clock.textContent = "tick " + ++ticks), 200);
        requestAnimationFrame(function roll(now) {
          ball.style.left = (now % 300) + "px";
          requestAnimationFrame(roll);
        });
      </script>
      """;

  @Test
  void aScreenLooksTheSameWhileOnlyItsLoopsChangeIt() {
    new Rig()
        .with("timeout", "5s")
        .run(
            scenario -> {
              Page page = scenario.driver(Page.class);
              scenario.observer().look();
              page.waitForFunction("ticks > 1 + (window.first ??= ticks)");
              Screen before = scenario.observer().look();
              page.waitForFunction("was => clock.textContent !== was", page.textContent("#clock"));
              Screen after = scenario.observer().look();

              assertThat(after.where(e -> e.isText() && !e.is(Trait.LOOPING)))
                  .extracting(Element::text)
                  .containsExactly("Time:");
              assertThat(after.looksLike(before)).isTrue();
              page.evaluate("document.body.append('More')");
              assertThat(scenario.observer().look().looksLike(before)).isFalse();
            },
            "I open \"" + Rig.SITE.page(LOOPS) + "\"")
        .passed();
  }

  @Test
  void aClockIsNotTakenForTheAnswerThatEndsTheOldScreen() {
    String page =
        LOOPS
            + "<p id=state>Draft</p>"
            + "<button onclick=\"setTimeout(() => (state.textContent = 'Sent'), 3000)\">Send</button>";
    new Rig()
        .with("timeout", "4s")
        .on(page, "I click \"Send\"", "I see \"Draft\"")
        .endedAt("I see \"Draft\"", FAILED, "Draft");
  }

  @Test
  void aNumberThatCountsUpAsThePageOpensIsNotCaughtOnItsWay() {
    String page =
        """
        <h1>Sales</h1><p id=total>Total 0</p>
        <script>
          let frames = 0;
          requestAnimationFrame(function count(now) {
            total.textContent = ++frames < 3 || now < 900 ? "Total 50" : "Total 100";
            total.style.paddingLeft = frames + "px";
            if (total.textContent !== "Total 100") requestAnimationFrame(count);
          });
        </script>
        """;
    new Rig()
        .with("timeout", "2s")
        .on(page, "I see \"Total 50\"")
        .endedAt("I see \"Total 50\"", FAILED, "Total 100");
  }

  @Test
  void theScreenThatAModelIsShownHasNoBarThatIsStillGrowing() {
    String page =
        """
        <h1>Sales</h1><div id=bar style="height: 20px; width: 10px; background: red"></div>
        <script>
          const start = performance.now();
          requestAnimationFrame(function grow() {
            const share = Math.min(1, (performance.now() - start) / 1200);
            bar.style.width = 10 + 390 * share + "px";
            if (share < 1) requestAnimationFrame(grow);
          });
        </script>
        """;
    new Rig()
        .with("timeout", "5s")
        .run(
            scenario ->
                assertThat(
                        scenario.observer().waiter().awaitQuiet().with(Trait.PAINTED).stream()
                            .filter(e -> e.hints().equals("bar"))
                            .map(e -> e.box().width()))
                    .containsExactly(400.0),
            "I open \"" + Rig.SITE.page(page) + "\"")
        .passed();
  }

  @Test
  void aTransitionIsCutShortAndThePageStillHearsOfItsEnd() {
    String page =
        """
        <div id=box style="width: 10px; transition: width .5s" ontransitionend="this.after('Open')">.</div>
        <button onclick="box.style.width = '300px'">Show</button>
        """;
    new Rig().with("timeout", "5s").on(page, "I click \"Show\"", "I see \"Open\"").passed();
  }

  @Test
  void anErrorThatShowsOnlyAsItFadesIsNotAbsent() {
    String page =
        """
        <style>@keyframes flash { 90% { opacity: 1 } to { opacity: 0 } }</style>
        <h1>Cart</h1><p id=note class=error style="opacity: 0">Payment failed</p>
        <button onclick="note.style.opacity = 1; note.style.animation = 'flash .5s forwards'; note.getAnimations()[0].playbackRate = 0.2">Pay</button>
        """;
    String absent = "I do not see \"Payment failed\"";
    new Rig().with("timeout", "4s").on(page, "I click \"Pay\"", absent).endedAt(absent, FAILED);
  }

  @Test
  void theNextKeyWaitsForAnAppThatTimesItsTransitionItself() {
    String page =
        """
        <div id=box style="width: 10px; transition: width .4s">.</div>
        <input id=field aria-label=Name onkeydown="this.after('Typed')">
        <button onclick="box.style.width = '300px'; setTimeout(() => field.focus(), 400)">Show</button>
        """;
    new Rig()
        .with("timeout", "5s")
        .on(page, "I click \"Show\"", "I press Escape", "I see \"Typed\"")
        .passed();
  }
}
