package dev.cukesight.judge;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExactChecksTest {
  private static final String PAGE =
      """
      <title>Your list</title><button disabled>Pay</button><button>Save</button><a href=# class=disabled>Next</a>
      <label>Name <input value='Mei Lin'></label><label>City <input placeholder=Lima></label><label>Password <input type=password value=x></label>
      <ul><li>Milk powder<li>Tea <button>Remove</button><li hidden>Rice</ul><p>Tea <span style='color:#fff'>Milk powder</span></p>""";

  @Test
  void passesWhatIsTrue() {
    new Rig()
        .on(
            PAGE,
            "the \"Pay\" button is disabled",
            "the Save button is enabled",
            "the \"Name\" field contains \"Mei\"",
            "the \"City\" field is empty",
            "the page title is \"Your list\"",
            "the URL ends with \"/\"",
            "\"Tea\" appears exactly twice",
            "\"Milk powder\" appears exactly once",
            "the list shows:\nMilk powder\nTea",
            "I see the following:\nTea\nSave")
        .passed();
  }

  @Test
  void failsWhatIsFalse() {
    List<String> checks =
        List.of(
            "the \"Pay\" button is enabled",
            "the \"Lost\" button is disabled",
            "the \"Name\" field has the value \"Mei\"",
            "the \"City\" field contains \"Lima\"",
            "the page title is \"Your\"",
            "the URL contains \"cart\"",
            "\"Tea\" appears exactly once",
            "the list shows:\nTea\nMilk powder",
            "the list shows:\nMilk powder",
            "the list shows:\nMilk\nTea",
            "I see the following:\nTea\nRice",
            "a browser alert says \"Tea\"",
            "\"Tea\" disappears");
    new Rig().with("timeout", "200ms").each(PAGE, checks, Outcome.FAILED, "Expected", "Seen:");
  }

  @Test
  void isUndecidedWhereThePageDoesNotSay() {
    List<String> checks =
        List.of(
            "\"Next\" is disabled",
            "\"Next\" is enabled",
            "\"Save\" is not selected",
            "the \"Password\" field has the value \"•\"");
    new Rig().with("timeout", "200ms").each(PAGE, checks, Outcome.UNDECIDED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<input aria-label=Carrier style='position:absolute;width:0;padding:0;border:0'><span>DHL</span>",
        "<input aria-label=Carrier><span style='position:absolute;left:14px'>DHL</span>"
      })
  void aPickerThatDrawsItsChoiceElsewhereIsNotEmpty(String page) {
    new Rig()
        .with("timeout", "200ms")
        .on(page, "the Carrier field is empty")
        .endedAt("the Carrier field is empty", Outcome.UNDECIDED);
  }

  @Test
  void aStepMayWaitLongerThanTheTimeout() {
    new Rig()
        .on(
            Pages.TOASTS + Pages.toastButton("Save", "Saved", Pages.GREEN, 2500),
            "I click \"Save\"",
            "I see \"Saved\"",
            "\"Saved\" disappears within 20 seconds")
        .passed();
  }
}
