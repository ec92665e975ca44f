Feature: Finding things in the wiki
  Visitors can search and browse without an account.

  @should-pass
  Scenario: D08 A search is narrowed to the recipes
    Given I open "/"
    When I search for "cinnamon"
    Then I get 3 results
    And the results include "safety", "apple_pie" and "morning_buns"
    When I click "@recipes" next to "apple_pie"
    Then the result that mentions "sesame" has dropped out
    And "morning_buns" is still listed
    When I open the "apple_pie" result
    Then I can read "Bake for 50 minutes."

  @should-fail
  Scenario: D09 From the sitemap to a recipe and on to its supplier
    Given I open "/"
    When I click "Sitemap"
    And I expand "recipes"
    Then "focaccia" and "sourdough" are both visible
    When I click "sourdough"
    Then the "Amount" for "Water" is "350 g"
    When I follow "our mill"
    Then the table lists 4 suppliers
    # MUST FAIL: Stonebridge Mill delivers on Monday; Tuesday is in the row below
    And the "Delivery day" for "Stonebridge Mill" is "Tuesday"
