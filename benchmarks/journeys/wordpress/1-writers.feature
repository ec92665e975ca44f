Feature: Writers get in and publish

  @should-pass
  Scenario: P01 An author mistypes his password, gets in and leaves again
    Given I open "/wp-admin/"
    When I enter "arthur" as the "Username or Email Address"
    And I enter "Pear-Tree-42" as the "Password"
    And I click "Log In"
    Then I am told "The password you entered for the username arthur is incorrect."
    When I type "Plum-Tree-42" in the "Password" field
    And I press Enter
    Then I land on the "Dashboard" page
    And the side menu does not offer "Settings"
    When I hover over "Howdy, Arthur Penn"
    And I click "Log Out"
    Then I should see "You are now logged out."

  @should-pass
  Scenario: P02 A new editor publishes her first story
    Given I open "/wp-login.php"
    And I fill in the form with:
      | Username or Email Address | nina         |
      | Password                  | Plum-Tree-42 |
    And I click the "Log In" button
    When I open "/wp-admin/post-new.php"
    And I close the "Welcome to the block editor" pop-up
    And I type "Seals spotted at the pier" into "Add title"
    And I write "Three grey seals came in with the tide." where it says "Type / to choose a block"
    And I click "Publish"
    Then I am asked "Are you ready to publish?"
    When I click "Publish" again
    Then I should see "Seals spotted at the pier is now live."
    When I click the "View Post" button under "What's next?"
    Then the page heading is "Seals spotted at the pier"
    And the article contains "Three grey seals came in with the tide."
