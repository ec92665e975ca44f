package dev.cukesight.device;

import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.support.Rig;
import dev.cukesight.vision.Ocr;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Apps that draw all of their text, in a real browser and read by the real Tesseract. */
@Tag("slow")
class CanvasTest {
  /**
   * Defines put(text, x, y, colour, size) and button(label, x, y, colour), and logs each gesture.
   */
  private static final String CANVAS =
      """
      <canvas id=c width=1200 height=650 style="position:absolute; left:0; top:0; cursor:pointer"></canvas>
      <p id=log style="position:absolute; top:660px">Log:</p><script>
      const pen = c.getContext('2d'), buttons = [];
      function put(text, x, y, colour = '#222', size = 18) {
        pen.fillStyle = colour; pen.font = size + 'px sans-serif'; pen.fillText(text, x, y);
      }
      function button(label, x, y, colour) {
        pen.fillStyle = colour; pen.fillRect(x, y, 150, 40); put(label, x + 14, y + 26, '#fff', 16);
        buttons.push({ label, x, y });
      }
      const say = (text) => log.textContent += ` ${text};`;
      const under = (e) => buttons.find(({ x, y }) => e.x > x && e.x < x + 150 && e.y > y && e.y < y + 40)?.label ?? 'nothing';
      let down, before;
      c.onpointerdown = (e) => down = e;
      c.onmousedown = (e) => { if (e.detail == 1) before = log.textContent };
      c.onpointerup = (e) => say(under(e) != under(down) ? `move ${under(down)} to ${under(e)}`
        : (before != 'Log:' && e.timeStamp - down.timeStamp > 850 ? 'hold ' : 'tap ') + under(e));
      c.ondblclick = (e) => { log.textContent = before; say('double ' + under(e)) };
      </script>""";

  private static final String SHOP =
      drawing(
          """
          put('Your basket', 40, 60, '#222', 28);
          put('Total', 40, 120); put('108', 300, 120);
          put('Discount', 40, 170); put('-1.50', 300, 170);
          put('Your order was not', 40, 230); put('sent to the shop', 40, 254);
          put('Delivery is free', 40, 310, '#666', 12);
          button('Checkout', 40, 400, '#1565c0'); button('Remove', 300, 400, '#c62828');""");

  @BeforeAll
  static void needsTesseract() {
    assumeTrue(Ocr.missing().isEmpty(), () -> Ocr.missing().orElseThrow());
  }

  @Test
  void whatIsReadPassesAndWhatIsNotIsUndecided() {
    new Rig()
        .expect(
            SHOP,
            """
            PASSED I see "Your basket"
            PASSED I see "Delivery is free"
            PASSED I see "Checkout"
            PASSED I see "108"
            PASSED I see "Your order was not sent to the shop"
            PASSED I see "108" next to "Total"
            PASSED "Total" shows "108"
            FAILED "Total" shows "100"
            FAILED I do not see "Checkout"
            UNDECIDED I see "100"
            UNDECIDED I see "10"
            UNDECIDED I see "1.50"
            UNDECIDED I see "-150"
            UNDECIDED I see "sent to the shop"
            UNDECIDED I see "108 Discount"
            UNDECIDED I see "108" next to "Discount"
            UNDECIDED I see "108" in the "Discount" section
            UNDECIDED I see "Order placed"
            UNDECIDED I do not see "Order placed"
            UNDECIDED I see the "Pay" button
            UNDECIDED I see the "Total" button
            UNDECIDED the "Checkout" button is enabled
            UNDECIDED the "Checkout" button is white
            UNDECIDED the "Total" link is on the left
            UNDECIDED I see "Checkout" 2 times""");
  }

  @Test
  void gesturesLandOnTheirLabels() {
    String log = "Log: tap Checkout; double Remove; hold Checkout; move Remove to Checkout;";
    patient()
        .on(
            SHOP,
            "I click the \"Checkout\" button",
            "I double-click \"Remove\"",
            "I long-press \"Checkout\"",
            "I drag \"Remove\" to \"Checkout\"",
            "I see \"" + log + "\"",
            "I hover over \"Remove\"")
        .endedAt("I hover over \"Remove\"", UNDECIDED, "only drawn");
  }

  @Test
  void aLabelThatMayGoOnUnderACoverIsNotTapped() {
    String page =
        drawing("button('Pay 108', 40, 400, '#1565c0')")
            + """
            <div id=cover style="position:absolute; top:400px; width:60px; height:40px; background:#1565c0"></div>
            <script>cover.style.left = Math.round(54 + pen.measureText('Pay 10').width) + 'px'</script>""";
    new Rig()
        .on(page, "I click \"Pay 10\"")
        .endedAt("I click \"Pay 10\"", UNDECIDED, "not found", "canvas");
  }

  @Test
  void aPasswordThatIsDrawnIsBlackedOutEvenWhenMisread() {
    String page =
        CANVAS
            + """
            <input aria-label=Password type=password style="position:absolute; left:900px; top:20px"
              onchange="put('Welcome', 40, 60); put(value, 40, 120); put(value.replace('7', '2'), 40, 180)">""";
    Screenshot screenshot =
        patient()
            .on(
                page,
                "I type \"marmot47cheese\" into \"Password\"",
                "I press Tab",
                "I see \"Welcome\"")
            .passed()
            .shotsOfStep(3)
            .get(0)
            .screenshot();
    assertThat(screenshot.hides(new Box(44, 110, 110, 10))).isTrue();
    assertThat(screenshot.hides(new Box(44, 170, 110, 10))).isTrue();
    assertThat(screenshot.hides(new Box(44, 50, 60, 10))).isFalse();
  }

  @Test
  void chineseIsReadHoweverItIsSpaced() {
    assumeTrue(hasAChineseFont(), "no Chinese font is installed");
    patient()
        .on(
            drawing(
                """
                put('购物车共 3 件商品', 40, 60, '#222', 20); button('提交订单', 40, 400, '#c62828');
                c.onpointerup = (e) => under(e) == '提交订单' && put('支付成功', 40, 600);"""),
            "I see \"购物车共 3 件商品\"",
            "I click \"提交订单\"",
            "I see \"支付成功\"")
        .passed();
  }

  private static boolean hasAChineseFont() {
    try (InputStream fonts =
        new ProcessBuilder("fc-list", ":lang=zh-cn").start().getInputStream()) {
      return fonts.readAllBytes().length > 0;
    } catch (IOException noFontconfig) {
      return false;
    }
  }

  private static Rig patient() {
    return new Rig().with("timeout", "10s");
  }

  private static String drawing(String script) {
    return CANVAS + "<script>" + script + "</script>";
  }
}
