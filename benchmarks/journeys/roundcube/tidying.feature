Feature: Keeping the mailbox tidy
  Deleting, filing and clearing out.

  @should-fail
  Scenario: R08 All the newsletters are deleted at once
    Given I open "/"
    And I type "ines" in the username field
    And I type "Plum-Tree-42" in the password field
    And I press Enter
    When I type "Design Weekly" into the search box and press Enter
    Then I see "3 messages found."
    When I click "Select" and then "All"
    And I click "Delete"
    Then I see "Message(s) moved to Trash successfully."
    When I open the "Trash" folder
    Then "Design Weekly issue 42" is listed
    # MUST FAIL: Trash already held two messages, so it now holds five
    And the list contains exactly 3 messages

  @should-pass
  Scenario: R09 An invoice is filed under Receipts
    Given I open "/"
    And I type "jonas" in the username field
    And I type "Plum-Tree-42" in the password field
    And I press Enter
    When I select "Invoice 1057 for March"
    And I open the "More" menu
    And I click "Move to..."
    And I choose "Receipts" in the menu that pops up
    Then "Invoice 1057 for March" disappears from the inbox
    When I click "Receipts" in the folder list
    Then I should see "Invoice 1057 for March"
    But I should not see "Invoice 1042 for February"

  @should-pass
  Scenario: R10 Emptying the Trash asks first
    Given I open "/"
    And I type "kira" in the username field
    And I type "Plum-Tree-42" in the password field
    And I press Enter
    And I go to the "Trash" folder
    And it contains "Parking permit" and "Old price list"
    When I click the three dots next to "kira@studio.test"
    And I choose "Empty"
    Then a dialog asks "Do you really want to delete all messages in this folder?"
    When I confirm with "Delete"
    Then the dialog closes
    And I see "The list is empty."
