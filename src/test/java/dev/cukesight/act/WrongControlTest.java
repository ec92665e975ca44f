package dev.cukesight.act;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.support.Rig;
import org.junit.jupiter.api.Test;

/** A step that names one control does not pass by working another control. */
class WrongControlTest {
  @Test
  void aCheckboxOrRadioButtonTakesOnlyItsOwnValues() {
    String page =
        """
        <p><label><input type=checkbox>Newsletter</label></p>
        <p><label><input type=radio name=s>Express</label></p>""";
    new Rig()
        .with("base-url", Rig.SITE.page(page))
        .expectSteps(
            """
        UNDECIDED I select "Weekly" from "Newsletter"
        UNDECIDED I set the "Express" radio button to "Standard"
        PASSED    I select "No" from "Newsletter"
        PASSED    I set the "Express" radio button to "off"
        PASSED    "Newsletter" is not checked
        PASSED    "Express" is not checked
        PASSED    I select "Yes" from "Newsletter"
        PASSED    "Newsletter" is checked""");
  }

  @Test
  void aSearchInAPlaceThatIsMissingUsesNoOtherField() {
    String step = "I search for \"tea\" in the \"Orders\" section";
    new Rig()
        .on("<label>Comment <input></label>", step)
        .endedAt(step, Outcome.FAILED, "\"Orders\"");
  }

  @Test
  void aDialogWhoseTextChangesIsNotClosed() {
    new Rig()
        .on(
            """
        <dialog id=d><h2>Edit address</h2><p id=p>Street</p>
        <button onclick='p.textContent = `Save it first`'>Close</button></dialog><script>d.showModal()</script>""",
            "I close the dialog")
        .endedAt("I close the dialog", Outcome.UNDECIDED);
  }
}
