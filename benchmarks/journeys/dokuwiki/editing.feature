Feature: Writing wiki pages
  Anyone on the staff can add, correct and retire pages.

  @should-pass
  Scenario: D04 A missing page is written, previewed and saved
    Given I open "/doku.php?do=login"
    And I type "maria" into "Username"
    And I type "Plum-Tree-42" into "Password"
    And I click the "Log In" button
    When I click "Dress code"
    Then the page says "This topic does not exist yet"
    When I choose "Create this page" from the tools on the right
    And I write this in the editor:
      """
      ====== What to wear ======

        * A clean apron
        * Closed shoes
      """
    And I click "Preview"
    Then the preview includes "A clean apron"
    When I click "Save"
    Then the main heading is "What to wear"
    And "Closed shoes" is listed below "A clean apron"

  @should-pass
  Scenario: D05 Editing one section leaves the others alone
    Given I open "/doku.php?do=login"
    And I type "dev" into "Username"
    And I type "Plum-Tree-42" into "Password"
    And I click the "Log In" button
    And I click "Opening hours"
    When I click the last "Edit" button on the page
    Then the editor contains "Closed all day."
    But the editor does not mention "Saturday"
    When I replace "Closed all day." with "Open from 9:00 until noon." in the editor
    And I put "Sunday trading" in the edit summary
    And I click "Save"
    Then I see "Open from 9:00 until noon." under "Sunday"
    And the "Saturday" section still says "We open at 8:00 and close at 14:00."

  @should-fail
  Scenario: D06 A driver previews a new first stop and leaves the editor
    Given I open "/doku.php?id=shop:van_route&do=login"
    And I type "vera" into "Username"
    And I type "Plum-Tree-42" into "Password"
    And I click the "Log In" button
    When I click "Edit this page"
    And I overwrite the page text with "The first stop is the Harbour Cafe."
    And I click "Preview"
    And I click "Cancel"
    Then I am back on the "Van route" page
    # MUST FAIL: the edit was cancelled, so the first stop is still the Station Cafe
    And the page reads "The first stop is the Harbour Cafe."

  @should-pass
  Scenario: D07 Emptying a page deletes it
    Given I open "/doku.php?id=shop:old_promotion&do=login"
    And I type "dev" into "Username"
    And I type "Plum-Tree-42" into "Password"
    And I click the "Log In" button
    And I can see "Three hot cross buns for the price of two."
    When I click the pencil icon to edit the page
    And I clear the editor
    And I fill in "Edit summary" with "Offer has ended"
    And I save the page
    Then I should see "This page does not exist anymore"
    When I open "Recent Changes"
    Then the entry for "shop:old_promotion" says "Offer has ended"
