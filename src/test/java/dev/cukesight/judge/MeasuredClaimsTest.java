package dev.cukesight.judge;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;

class MeasuredClaimsTest {
  private static final String GREEN_TOAST = "the screen shows a green success toast";
  private static final String FORM =
      """
      <h1>Account</h1><p><label>Email <input></label></p>
      <p><button style='background:#1565c0;color:#fff;border:0;padding:10px'>Save</button>
      <button class=btn-danger style='background:#2e7d32;color:#fff;border:0;padding:10px'>Delete</button>
      <button style='opacity:0'>Ghost</button>
      <style>#pay{position:relative}#pay::after{content:'';position:absolute;inset:-6px;background:#fff}</style><button id=pay>Pay</button></p>
      <div role=status style='position:fixed;right:20px;bottom:20px;padding:20px;background:#c62828;color:#fff'>Try again</div>""";

  @Test
  void passesWhatIsTrue() {
    new Rig()
        .on(
            FORM,
            "the screen shows a blue \"Save\" button and a \"Email\" field",
            "the \"Delete\" button is green",
            "the \"Save\" button is left of the \"Delete\" button",
            "the \"Email\" field is above the \"Save\" button",
            "the screen shows:\na red error toast at the bottom right\n1 toast\nno green toast\nno dialog\nno \"Ghost\" button")
        .passed();
  }

  @Test
  void failsWhatIsFalse() {
    List<String> claims =
        List.of(
            "the \"Delete\" button is red",
            "the screen shows a \"Ghost\" button",
            "the screen shows a \"Pay\" button",
            "the screen shows no toast",
            "the screen shows 2 toasts",
            "the toast is at the top of the screen",
            "the screen shows a success toast",
            "the screen shows a dialog",
            "the \"Save\" button is right of the \"Delete\" button",
            "the screen shows a toast saying \"Saved\"",
            "the screen shows a \"Phone\" field",
            "the \"Cancel\" button is blue");
    new Rig().with("timeout", "200ms").each(FORM, claims, FAILED);
  }

  @Test
  void theMiddleOfThreeClaimsFailsOnItsOwnLine() {
    Rig.Result result =
        new Rig()
            .on(FORM, "the toast is red", "the toast is green", "the toast is at the bottom")
            .endedAt("the toast is green", FAILED, "a toast in red");
    assertThat(result.shotsOfStep(1)).hasSize(1);
    assertThat(result.shotsOfStep(2).get(0).outlines()).hasSize(1);
  }

  @Test
  void freeWordingIsUndecidedAndSaysHowToNameAModel() {
    String claim = "the screen shows a cheerful toast";
    new Rig()
        .on(FORM, claim)
        .endedAt(claim, UNDECIDED, "Undecided:", "-Dcukesight.model=", "such as: the screen shows");
  }

  @Test
  void aBoxThatIsNotRecognisedProvesNeitherAToastNorItsAbsence() {
    String page =
        "<h1>Shop</h1><div style='position:fixed;right:20px;bottom:20px;padding:20px;background:#2e7d32;color:#fff'>Free delivery</div>";
    new Rig().on(page, "the screen shows no toast").endedAt("the screen shows no toast", UNDECIDED);
    new Rig().on(page, GREEN_TOAST).endedAt(GREEN_TOAST, UNDECIDED);
  }

  @Test
  void aGreenToastThatReportsAFailureIsNoSuccess() {
    new Rig()
        .on(
            Pages.TOASTS + Pages.toastButton("Pay", "Payment failed", Pages.GREEN, 9000),
            "I click \"Pay\"",
            GREEN_TOAST)
        .endedAt(GREEN_TOAST, UNDECIDED);
  }

  @Test
  void aToastFromAnEarlierActionProvesNothing() {
    String page =
        Pages.TOASTS
            + Pages.toastButton("Save", "Saved", Pages.GREEN, 60_000)
            + "<button>Publish</button>";
    Rig.Result result =
        new Rig().on(page, "I click \"Save\"", GREEN_TOAST, "I click \"Publish\"", GREEN_TOAST);
    result.endedAt(GREEN_TOAST, FAILED, "left over from an earlier action");
    assertThat(result.attachments()).hasSize(5);
  }

  @Test
  void findsADialogWithNoRoleOverABackdropOfItsOwn() {
    String page =
        "<h1>Shop</h1><div style='position:fixed;inset:0;display:grid;place-items:center'><div style='position:absolute;inset:0;background:#0008'></div>"
            + "<div style='position:relative;background:#fff;padding:40px'>Leave now? <button>Yes</button></div></div>";
    new Rig()
        .on(page, "the screen shows a dialog saying \"Leave now?\"", "the screen shows no dialog")
        .endedAt("the screen shows no dialog", FAILED);
  }

  @Test
  void aNativeAlertMayBeTheDialog() {
    new Rig()
        .on(
            "<button onclick='alert(`Broken`)'>Go</button>",
            "I click \"Go\"",
            "the screen shows no dialog")
        .endedAt("the screen shows no dialog", UNDECIDED, "Broken");
  }

  @Test
  void findsAToastWhoseColourIsAChildBehindItsText() {
    String page =
        "<h1>Shop</h1><div role=status style='position:fixed;top:20px;right:20px;padding:20px;color:#fff'>"
            + "<div style='position:absolute;inset:0;background:green'></div><span style='position:relative'>Saved</span></div>";
    new Rig().on(page, GREEN_TOAST, "the screen shows 1 toast").passed();
  }

  @Test
  void aToastThatIsGivenNewTextIsNew() {
    String page =
        "<button onclick='t.hidden = false; t.textContent = `Added ${++n} items`'>Add</button><script>n = 0</script>"
            + "<div id=t hidden role=status style='position:fixed;top:20px;right:20px;padding:20px;background:green;color:#fff'></div>";
    new Rig()
        .on(
            page,
            "I click \"Add\"",
            "I click \"Add\"",
            "the screen shows a toast saying \"Added 2 items\"")
        .passed();
  }

  @Test
  void waitsForALateToast() {
    String page =
        Pages.TOASTS
            + "<button onclick=\"setTimeout(() => toast('Saved', 'green', 9000), 1000)\">Save</button>";
    new Rig().with("timeout", "10s").on(page, "I click \"Save\"", GREEN_TOAST).passed();
  }

  @Test
  void aToastThatHasGoneStillCounts() {
    String page =
        Pages.TOASTS
            + Pages.toastButton("Save", "Saved", Pages.GREEN, 900)
            + "<script>onclick = () => setTimeout(() => document.body.append('Done'), 1500)</script>";
    Rig.Result result =
        new Rig()
            .with("timeout", "10s")
            .on(page, "I click \"Save\"", "I see \"Done\"", GREEN_TOAST)
            .passed();
    assertThat(result.notes()).contains("since gone");
  }

  @Test
  void aToastFromAnEarlierActionHasNoPlaceAndNoHolder() {
    String page =
        Rig.SITE.page(
            "<form style='height:300px'><h2>Profile</h2><input><button type=button onclick='t.hidden=false'>Save</button><button type=button>Publish</button>"
                + "<div id=t hidden role=status style='position:fixed;top:160px;left:20px;padding:20px;background:green;color:#fff'>Saved</div></form>");
    new Rig()
        .with("timeout", "200ms")
        .with("base-url", page)
        .expectSteps(
            """
      PASSED I click "Save"
      PASSED the screen shows a green toast in the form
      PASSED the toast is below the "Publish" button
      PASSED I click "Publish"
      FAILED the screen shows a green toast in the form
      FAILED the toast is below the "Publish" button""");
  }

  @Test
  void aWordThatIsDeniedProvesNoMood() {
    String toast =
        "<div role=status style='position:fixed;right:20px;top:%dpx;padding:20px;background:%s;color:#fff'>%s</div>";
    new Rig()
        .expect(
            "<h1>Shop</h1>"
                + toast.formatted(20, "#333", "No errors found")
                + toast.formatted(120, "green", "Payment not successful")
                + toast.formatted(220, "#333", "Choose a successor"),
            """
  UNDECIDED the screen shows an error toast saying "No errors found"
  UNDECIDED the screen shows a success toast""");
  }
}
