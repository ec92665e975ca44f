package dev.cukesight.replay;

import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static dev.cukesight.replay.AndroidAndIosPages.REPLAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cukesight.support.Rig;
import dev.cukesight.vision.Ocr;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A step that the target takes in another way must still have its recorded effect. */
class UnseenEffectsTest {
  private static final String FORM =
      "<h1>Your account</h1><label>Password <input type=password></label>";

  /** A tap may focus a hidden field, and the canvas draws a bullet for each key. */
  private static final String DRAWN_FORM =
      """
      <p style='margin:0'>Welcome back</p><input id=keys style='position:fixed;opacity:0;left:-500px'>
      <canvas id=c width=380 height=700 onclick='%s'></canvas>
      <script>const pen = c.getContext('2d'); pen.font = '22px sans-serif';
      pen.fillText('Your account', 20, 60); pen.fillText('Password', 20, 160);
      keys.oninput = () => { pen.clearRect(0, 175, 380, 40); pen.fillText('•'.repeat(keys.value.length), 20, 200) }</script>""";

  private static final String DRAWN_LIST =
      """
      <h1>Delivery</h1><p id=price>Total $5</p><div role=combobox aria-label=Speed tabindex=0 id=speed onclick='list.hidden = false'>Standard</div>
      <div role=listbox id=list hidden style='position:absolute;background:#eee;padding:20px'>
      <div role=option onclick='speed.textContent = `Express`; price.textContent = `Total $9`; list.hidden = true'>Express</div></div>""";
  private static final String NATIVE_LIST =
      "<h1>Delivery</h1><p id=price>Total $5</p><select aria-label=Speed onchange='price.textContent = `Total %s`'><option>Standard<option>Express</select>";

  private static final String SWITCHES =
      "<h1>Alerts</h1><label><input type=checkbox %s onchange='%s'> Everything</label><p><label><input type=checkbox id=mail %s> Mail</label>";

  @TempDir Path recordings;

  @Test
  void aSecretCountsAsTypedOnPixelsOnlyWhenAFieldDrawsIt() {
    assumeTrue(Ocr.missing().isEmpty(), "Tesseract is not installed");
    AndroidAndIosPages pages =
        new AndroidAndIosPages(recordings, FORM, DRAWN_FORM.formatted("keys.focus()"));
    Rig rig = new Rig().withVariable("PIN", "hunter2");

    pages.replay(rig, "I type \"${secret:PIN}\" into \"Password\"").passed();
    pages
        .withIos(DRAWN_FORM.formatted(""))
        .run(rig, REPLAY)
        .endedAt(REPLAY, UNDECIDED, "the screen has no element tree");
  }

  @Test
  void aPickFromANativeListMustHaveTheRecordedEffect() {
    AndroidAndIosPages pages =
        new AndroidAndIosPages(recordings, DRAWN_LIST, NATIVE_LIST.formatted("$9"));

    assertThat(pages.replay(new Rig(), "I tap \"Speed\"", "I tap \"Express\"").passed().notes())
        .contains("It is an option of that list here");
    pages
        .withIos(NATIVE_LIST.formatted("$90"))
        .run(new Rig(), REPLAY)
        .endedAt(REPLAY, UNDECIDED, "Total $90");
  }

  @Test
  void aSwitchThatIsAsRecordedMustHaveWhatCameWithIt() {
    AndroidAndIosPages pages =
        new AndroidAndIosPages(
            recordings,
            SWITCHES.formatted("", "mail.checked = true", ""),
            SWITCHES.formatted("checked", "", "checked"));

    assertThat(pages.replay(new Rig(), "I tick \"Everything\"").passed().notes())
        .contains("It is as the recording left it already");
    pages
        .withIos(SWITCHES.formatted("checked", "", ""))
        .run(new Rig(), REPLAY)
        .endedAt(REPLAY, UNDECIDED, "\"Mail\" was \"on\" in the recording, and is \"off\" here");
  }

  @Test
  void aSwitchThatIsAsRecordedDoesNotShowThatItChangesTheLook() {
    new AndroidAndIosPages(
            recordings,
            SWITCHES.formatted("", "document.body.style.background = `navy`", ""),
            SWITCHES.formatted("checked", "", ""))
        .replay(new Rig(), "I tick \"Everything\"")
        .endedAt(REPLAY, UNDECIDED, "changed the screen's look in the recording");
  }
}
