package dev.cukesight.act;

import static dev.cukesight.evidence.Outcome.UNDECIDED;

import dev.cukesight.support.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These run in a browser, as they are about its focus and its blur event. */
class TabOutTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"I tab out of \"Email\"", "I move the focus out of \"Email\"", "把焦点移出“Email”"})
  void aFormValidatesTheFieldThatIsLeft(String step) {
    new Rig()
        .on(
            """
            <label>Email <input onblur="error.textContent = 'Email is required'"></label>
            <label>Name <input></label><p id=error></p>""",
            "I do not see \"Email is required\"",
            step,
            "I see \"Email is required\"")
        .passed();
  }

  @Test
  void aFieldThatKeepsTheFocusIsNotReportedAsLeft() {
    String step = "I tab out of \"Code\"";
    new Rig()
        .on("<label>Code <textarea onkeydown='event.preventDefault()'></textarea></label>", step)
        .endedAt(step, UNDECIDED, "does not show whether it worked");
  }
}
