package dev.cukesight.run;

import dev.cukesight.support.Rig;
import org.junit.jupiter.api.Test;

/** The wordings that teams bring from Mink and from Capybara's web steps. */
class WebStepsTest {
  private static final String NEXT = Rig.SITE.page("<h1>Next page</h1><p>Order 4711</p>");
  private static final String FORM =
      """
      <h1>Shop</h1><a href="%s">Onwards</a>
      <form id=f onsubmit="return false">
        <label>Name <input></label>
        <label><input type=checkbox> Gift</label>
        <label><input type=radio name=r> Post</label>
        <label>Size <select><option>Small<option>Large</select></label>
        <label>Extras <select multiple><option>Lid<option>Spoon</select></label>
        <button onclick="this.after('Sent')">Send</button>
      </form><footer>Imprint</footer>
      """
          .formatted(NEXT);

  @Test
  void forms() {
    new Rig()
        .with("base-url", Rig.SITE.page(FORM))
        .expectSteps(
            """
            PASSED Given I am on the homepage
            PASSED When I fill in "Name" with "Mei"
            PASSED When I fill in "Ana" for "Name"
            PASSED When I fill in "Name" with "Lin" within "#f"
            PASSED Then the "Name" field should contain "Lin"
            PASSED Then the "Name" field within "form" should contain "Lin"
            PASSED Then the "Name" field should not contain "Mei"
            FAILED Then the "Name" field should contain "Mei"
            PASSED When I check "Gift"
            PASSED Then the "Gift" checkbox should be checked
            PASSED Then the checkbox "Gift" is checked
            FAILED Then the "Gift" checkbox should not be checked
            PASSED When I uncheck "Gift"
            PASSED Then the checkbox "Gift" should be unchecked
            PASSED Then the checkbox "Gift" is not checked
            PASSED When I choose "Post"
            PASSED When I select "Large" from "Size"
            PASSED When I select "Lid" from "Extras"
            PASSED When I additionally select "Spoon" from "Extras"
            PASSED Then "Lid" and "Spoon" are selected in "Extras"
            PASSED When I press "Send" within "#f"
            PASSED Then I should see "Sent" within "#f"
            PASSED Then I should not see "Imprint" within "#f"
            """);
  }

  @Test
  void aPatternMeetsAnAlertAndStandsForNoNamedMessage() {
    new Rig()
        .with(
            "base-url",
            Rig.SITE.page("<p>Order 4711</p><button onclick=\"alert('Error 42')\">Pay</button>"))
        .expectSteps(
            """
            UNDECIDED Then the error message matches "Order \\d+"
            PASSED When I press "Pay"
            FAILED Then I should not see text matching "Error \\d+"
            """);
  }

  @Test
  void pages() {
    String path = NEXT.substring(Rig.SITE.url().length());
    new Rig()
        .with("base-url", Rig.SITE.page(FORM))
        .expectSteps(
            """
            PASSED When I go to the homepage
            PASSED Then I should be on the homepage
            PASSED When I follow "Onwards"
            PASSED Then I should be on "%1$s"
            FAILED Then I should be on the homepage
            PASSED Then the url should match "%2$s$"
            FAILED Then the url should match "^/nowhere"
            PASSED Then the response status code should be 200
            PASSED Then the response status code should not be 404
            PASSED Then the response should contain "Order"
            PASSED Then I should see text matching "Order \\d{4}"
            PASSED Then I should see text matching "/order \\d+/i"
            FAILED Then I should see text matching "Order \\d{5}"
            PASSED Then I should not see text matching "Order \\d{5}"
            FAILED Then I should not see text matching "Order \\d{4}"
            UNDECIDED Then I should not see /Order \\d+/
            PASSED When I move backward one page
            PASSED Then I should see "Shop"
            PASSED When I move forward one page
            PASSED When I reload the page
            PASSED Then I should see "Next page"
            """
                .formatted(NEXT, path));
  }
}
