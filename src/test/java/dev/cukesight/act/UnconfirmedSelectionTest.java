package dev.cukesight.act;

import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.support.Rig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A picker that is no known dropdown, and whose dialog takes a choice only with "OK". */
class UnconfirmedSelectionTest {
  private static final String SELECT = "I select \"Green\" from \"Colour\"";
  private static final String PICKER =
      """
      <button onclick='d.showModal()'>Colour</button><p id=chosen>Nothing chosen</p>
      <dialog id=d><label><input type=radio name=c>Red</label><label><input type=radio name=c id=g>Green</label>
      <button onclick='d.close()'>Cancel</button>
      <button onclick='if (g.checked) chosen.textContent = `It is green`; d.close()'>OK</button>
      <button onclick='if (g.checked) chosen.textContent = `It is green`'>Apply</button><button>Preview colour</button></dialog>""";

  @Test
  void isUndecidedWhenNoLaterStepAnswersTheDialog() {
    new Rig()
        .on(PICKER, SELECT, "I see \"Green\"")
        .endedAt(SELECT, UNDECIDED, "still waits for \"OK\"", "I tap \"OK\"");
  }

  @Test
  void leavesTheAnswerToALaterStep() {
    new Rig()
        .on(
            PICKER,
            SELECT,
            "I tap \"Cancel\"",
            "I see \"Nothing chosen\"",
            SELECT,
            "I see \"Red\"",
            "I accept the dialog",
            "I see \"It is green\"")
        .passed();
  }

  @Test
  void aQuestionThatTheChoiceBringsUpIsItsResult() {
    new Rig()
        .on(
            """
            <button onclick='menu.showModal()'>Actions</button>
            <dialog id=menu><button onclick='menu.close(); sure.showModal()'>Delete</button></dialog>
            <dialog id=sure>Are you sure? <button>Delete</button><button>OK</button></dialog>""",
            "I select \"Delete\" from \"Actions\"",
            "I see \"Are you sure?\"")
        .passed();
  }

  @Test
  void aGoalThatLeavesTheDialogWaitingIsNoAnswer() {
    new Rig()
        .on(PICKER, SELECT, "When I preview the colour", "I see \"Green\"")
        .endedAt("I see \"Green\"", UNDECIDED, "Could not select \"Green\"", "still waits for");
  }

  @Test
  void javaHasToAnswerBeforeTheScenarioEnds() {
    String open = "I open \"" + Rig.SITE.page(PICKER) + "\"";
    new Rig()
        .run(java -> java.performFromJava(Sentence.of(SELECT)), open)
        .endedAt(open, UNDECIDED, "still waits for");
    new Rig()
        .run(
            java -> {
              java.performFromJava(Sentence.of(SELECT));
              java.driver(Page.class)
                  .getByText("OK", new Page.GetByTextOptions().setExact(true))
                  .click();
              assertThat(java.driver(Page.class).innerText("#chosen")).isEqualTo("It is green");
              // Opening the dialog again does not undo the selection.
              java.performFromJava(Sentence.of("I tap \"Colour\""));
            },
            open)
        .passed();
  }

  @Test
  void aButtonMayTakeTheChoiceAndLeaveItsDialogOpen() {
    List<String> shown = new ArrayList<>();
    new Rig()
        .run(
            java ->
                shown.addAll(
                    java.driver(Page.class).locator("#chosen, dialog[open] label").allInnerTexts()),
            "I open \"" + Rig.SITE.page(PICKER) + "\"",
            SELECT,
            "I tap \"Apply\"")
        .passed();
    assertThat(shown).containsExactly("It is green", "Red", "Green");
  }
}
