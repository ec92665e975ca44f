Feature: Running the wiki
  The administrator looks after accounts and site settings.

  Background:
    Given I open "/doku.php?do=login"
    And I enter "admin" in the "Username" field
    And I enter "Plum-Tree-42" in the "Password" field
    And I press the "Log In" button
    And I click "Admin"

  @should-fail
  Scenario: D13 A new driver gets an account
    When I open the "User Manager"
    And I complete the "Add user" form as follows:
      | User       | nora             |
      | Password   | Rye-Bread-77     |
      | once again | Rye-Bread-77     |
      | Real Name  | Nora Quist       |
      | Email      | nora@bakery.test |
      | Groups     | user             |
    And I click "Add"
    Then I see the confirmation "User added successfully"
    And the user list has a row with "nora" and "Nora Quist"
    # MUST FAIL: Nora is only in the group "user"; "drivers" is in other people's rows
    And the row for "Nora Quist" shows "drivers" in the "Groups" column

  @should-pass
  Scenario: D14 Seasonal staff are removed in one go
    When I open the "User Manager"
    And I tick the checkbox in the row for "Tom Summers"
    And I tick the box next to "temp2"
    And I click "Delete Selected"
    And I accept the confirmation
    Then I should see "2 users deleted."
    And neither "Tom Summers" nor "Tara Winters" is in the user list
    But "Vera Lindqvist" is still there

  @should-pass
  Scenario: D15 The site gets a tagline
    When I choose "Configuration Settings"
    Then the "Wiki title" setting is "Harbour Bakery Wiki"
    When I set "Tagline" to "Fresh every morning"
    And I scroll to the bottom of the page
    And I click the "Save" button
    Then a banner says "Settings updated successfully."
    When I open "/"
    Then "Fresh every morning" appears beneath "Harbour Bakery Wiki"
