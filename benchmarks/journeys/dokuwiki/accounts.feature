Feature: Wiki accounts
  Staff sign in to contribute, and some pages are for managers only.

  @should-pass
  Scenario: D01 A mistyped password can be corrected
    Given I open "/"
    When I click "Log In" at the top of the page
    And I enter "ben" as the username
    And I enter "plum-tree" as the password
    And I press the "Log In" button
    Then I am told "Sorry, username or password was wrong."
    And the "Username" field still holds "ben"
    When I change the password to "Plum-Tree-42"
    And I hit Enter
    Then the header says "Logged in as: Ben Okafor (ben)"
    But there is no "Admin" link
    When I click "Log Out"
    Then "Ben Okafor" is no longer shown

  @should-pass
  Scenario: D02 Salaries stay hidden until a manager signs in
    Given I open "/"
    When I follow the "Salary bands" link
    Then I should see the heading "Permission Denied"
    And I should not see "29,500" anywhere on the page
    When I type "maria" into "Username"
    And I type "Plum-Tree-42" into "Password"
    And I click the "Log In" button
    Then the table shows:
      | Role       | Yearly pay |
      | Apprentice | 21,000     |
      | Baker      | 29,500     |
      | Head baker | 36,000     |

  @should-pass
  Scenario: D03 A baker changes her surname
    Given I open "/doku.php?do=login"
    And I fill in the login form with:
      | Username | chloe        |
      | Password | Plum-Tree-42 |
    And I click the "Log In" button
    When I go to "Update Profile"
    Then the "Username" field cannot be edited
    When I change "Real name" to "Chloe Martin-Roy"
    And I enter "Plum-Tree-42" in "Confirm current password" in the "User Profile" box
    And I click "Save"
    Then the message "User profile successfully updated." appears
    When I go back to "Update Profile"
    Then "Real name" should be "Chloe Martin-Roy"
