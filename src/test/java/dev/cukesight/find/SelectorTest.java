package dev.cukesight.find;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.PASSED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Selectors, test ids, and the ids and names that Mink's and Capybara's steps take. */
class SelectorTest {
  private static final String PAGE =
      """
      <h1>Mugs</h1>
      <div id=main style="display: contents">
        <p class=price>12.00</p>
        <ul><li class=mug>Blue <button class=x onclick="say('no blue')">×</button></li>
            <li class=mug>Red <button class=x onclick="say('no red')">×</button></li>
            <li class=mug hidden>Green</li></ul>
      </div>
      <form id=order onsubmit="say('sent ' + user_email.value); return false">
        <label>Your address <input id=user_email></label>
        <span class=wrap><input name=q></span>
        <input type=checkbox id=terms>
        <select name=size><option>Small<option value=l>Large</select>
        <button id=submit_btn>Go</button>
        <button id=remove type=button disabled>Keep</button>
      </form>
      <button id=save data-testid="keep it" style="background: #d00; color: #fff" onclick="say('saved')">Store</button>
      <a id=help_link href="#" onclick="say('helped')">Questions</a>
      <a href="#" onclick="say('channel')">#general</a><b id=general onclick="say('wrong')">Other</b>
      <p class=error hidden>Oops</p><div class=empty></div>
      <section><p>Apples</p></section>
      <iframe srcdoc="<i class=framed>Inside</i>"></iframe>
      <output id=out></output><script>const say = (text) => out.textContent = text</script>
      """;

  @Test
  void namesWhatAnActionWorksOn() {
    steps(
        """
        PASSED I click the element "#save"
        PASSED I see "saved"
        PASSED I click the second ".x" element
        PASSED I see "no red"
        PASSED I click the element ".x" in the "Blue" row
        PASSED I see "no blue"
        PASSED I click the element with the test id "keep it"
        PASSED I see "saved"
        PASSED I click the element "form > button:not([disabled])"
        PASSED I see "sent"
        PASSED I click "×" within "li:first-child"
        PASSED I see "no blue"
        PASSED I click "#save"
        PASSED I see "saved"
        PASSED I click "#general"
        PASSED I see "channel"
        PASSED I type "tea" into the element ".wrap"
        PASSED the element "[name=q]" has the value "tea"
        PASSED I tick the element "#terms"
        PASSED the element "#terms" is checked
        PASSED I select "Large" from the element "select"
        PASSED I hover over the CSS selector "h1"
        PASSED I remember the element ".price" as "price"
        PASSED I see "${price}"
        PASSED I remember the text "save" as "id"
        PASSED I click the element "#${id}"
        PASSED 点击元素“#help_link”
        PASSED I see "helped"
        FAILED I click the element "#gone"
        FAILED I click the element ".error"
        FAILED I click the element "#remove"
        UNDECIDED I click the element ".x"
        UNDECIDED I type "tea" into the element "h1"
        UNDECIDED I click the element "#save:glazed"
        """);
  }

  @Test
  void namesWhatACheckLooksAt() {
    steps(
        """
        PASSED I should see a "#main" element
        PASSED I should see an "i.framed" element
        PASSED I should not see an ".error" element
        PASSED I should not see a ".empty" element
        PASSED the element "#gone" is not displayed
        PASSED the screen shows the element "#save"
        PASSED I should see 2 ".mug" elements
        PASSED I should see 0 ".gone" elements
        PASSED I should see "Blue" in the "#main" element
        PASSED I should not see "Mugs" in the "#main" element
        PASSED I should see "Mugs" within "h1"
        PASSED I should not see "Apples" within "#main"
        PASSED I see "Red" in "#main"
        PASSED the "#order" element should contain "Go"
        PASSED the ".price" element should not contain "13"
        PASSED the element "#remove" is disabled
        PASSED the element "#save" is red
        PASSED I see the "Blue" element
        FAILED the element "#save" is green
        FAILED I should see a ".error" element
        FAILED I should not see a "#main" element
        FAILED there is no element "#save" on the page
        FAILED I should see 3 ".mug" elements
        FAILED I should see "Mugs" in the "#main" element
        FAILED I should not see "Blue" within "#main"
        FAILED the "#order" element should not contain "Go"
        FAILED the "#gone" element should not contain "Go"
        FAILED I should see "Blue" within "#gone"
        UNDECIDED I should not see "Blue" within "#gone"
        UNDECIDED the "#order" element should not contain "<button>"
        UNDECIDED I should not see an "option[value=l]" element
        """);
  }

  @Test
  void aFieldOrAButtonIsFoundByItsIdOrNameWhereNoLabelFits() {
    steps(
        """
        PASSED I fill in "user_email" with "mei@example.com"
        PASSED I fill in "tea" for "q"
        PASSED the "q" field should contain "tea"
        PASSED I check "terms"
        PASSED the "terms" checkbox should be checked
        PASSED I select "Large" from "size"
        PASSED I press "submit_btn"
        PASSED I should see "sent mei@example.com"
        PASSED I follow "help_link"
        PASSED I should see "helped"
        FAILED the "q" field should contain "coffee"
        UNDECIDED I press "save"
        UNDECIDED I click "terms"
        FAILED I see the "save" button
        """);
  }

  @Test
  void aModelIsNotAskedAboutASelector() {
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      Rig rig = new Rig().withModel(endpoint.url());
      rig.each(PAGE, List.of("Then the element \"#save\" is red"), PASSED);
      rig.each(PAGE, List.of("I click the element \".x\""), UNDECIDED, "2 things fit");
      rig.each(PAGE, List.of("Then I see the element \"#gone\""), FAILED);
      rig.each(
          PAGE,
          List.of("Then the element with test id \"keep it\" looks inviting to a new customer"),
          UNDECIDED,
          "which no picture shows");
      assertThat(endpoint.requests).isEmpty();
    }
  }

  private static void steps(String lines) {
    new Rig().with("base-url", Rig.SITE.page(PAGE)).expectSteps(lines);
  }
}
