package dev.cukesight.act;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;

import dev.cukesight.support.Rig;
import org.junit.jupiter.api.Test;

/** These run in a browser, as each click must change the page. */
class StepperTest {
  private static final String SET_TO_3 = "I set \"Quantity\" to 3";

  private static String stepper(String plus) {
    return """
        <div><label for=q>Quantity</label> <button onclick='q.value--'>−</button>
        <input id=q readonly value=1 size=2> <button onclick='%s'>+</button></div>"""
        .formatted(plus);
  }

  @Test
  void isSetWithItsButtonsInBothDirections() {
    new Rig()
        .on(
            stepper("q.value++"),
            SET_TO_3,
            "the \"Quantity\" field has the value \"3\"",
            "I fill in \"Quantity\" with \"2\"",
            "the \"Quantity\" field has the value \"2\"")
        .passed();
  }

  @Test
  void aButtonThatSkipsTheValueFails() {
    new Rig()
        .on(stepper("q.value -= -3"), SET_TO_3)
        .endedAt(SET_TO_3, FAILED, "went past that value");
  }

  @Test
  void aButtonThatDoesNothingMayNotBeTheSteppersOwn() {
    new Rig()
        .on(stepper(""), SET_TO_3)
        .endedAt(SET_TO_3, UNDECIDED, "did not bring it to that value");
  }
}
