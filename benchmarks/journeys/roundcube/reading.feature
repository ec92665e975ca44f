Feature: Reading mail
  People at the studio sign in, read their mail and find what they need.

  @should-pass
  Scenario: R01 Signing in at the second attempt, and out again
    Given I open "/"
    When I enter "anna" in "Username"
    And I enter "letmein" in "Password"
    And I click "LOGIN"
    Then a warning says "Login failed."
    And the password box is empty
    When I enter "Plum-Tree-42" in "Password"
    And I click "LOGIN"
    Then I see my address "anna@studio.test"
    And the foot of the list reads "Messages 1 to 10 of 10"
    When I log out
    Then I see "You have successfully terminated the session. Goodbye!"

  @should-pass
  Scenario: R02 The unread counter follows what I have read
    Given I open "/"
    And I enter "bruno" in "Username"
    And I enter "Plum-Tree-42" in "Password"
    And I click "LOGIN"
    And the badge next to "Inbox" shows "3"
    When I open the message "Logo feedback"
    Then the reading pane shows "Could the leaf be smaller?"
    And the badge next to "Inbox" drops to "2"
    When I choose "As unread" from the "Mark" menu
    Then the badge next to "Inbox" is back to "3"

  @should-fail
  Scenario: R03 Looking up February's invoice
    Given I open "/"
    And I enter "carla" in "Username"
    And I enter "Plum-Tree-42" in "Password"
    And I click "LOGIN"
    When I search my mail for "invoice"
    Then I am told "2 messages found."
    And "Lunch on Thursday?" is not in the list
    When I click on "Invoice 1042 for February"
    Then the attachment "invoice-1042.txt" is shown
    # MUST FAIL: February's total is 48.00 EUR; 52.00 EUR is in the March invoice
    And the message mentions "52.00 EUR"

  @should-pass
  Scenario: R04 Showing only unread mail
    Given I open "/"
    And I enter "dmitri" in "Username"
    And I enter "Plum-Tree-42" in "Password"
    And I click "LOGIN"
    When I open the search options with the arrow beside the search box
    And I set "Type" to "Unread"
    And I press the "Search" button
    Then the list shows these messages, in this order:
      | Design Weekly issue 43 |
      | Kick-off meeting       |
      | Logo feedback          |
    And I don't see "Contract for signature"
