Feature: Running the site

  @should-pass
  Scenario: P12 A picture is added to the media library
    Given I open "/wp-login.php"
    And I enter the username "edith"
    And I enter the password "Plum-Tree-42"
    And I click "Log In"
    When I click "Media" in the sidebar
    And I click the "Add New" button beside the "Media Library" heading
    And I upload "files/sailboat.png" using "Select Files"
    Then I should see "Showing 4 of 4 media items"
    When I click the first picture in the library
    Then the "Attachment details" dialog opens
    And it shows "sailboat.png" and "480 by 320 pixels"
    And the "Title" field contains "sailboat"

  @should-pass
  Scenario: P13 The administrator takes on a new author
    Given I open "/wp-login.php"
    And I enter "admin" in "Username or Email Address"
    And I enter "Plum-Tree-42" in "Password"
    And I click "Log In"
    When I open "/wp-admin/user-new.php"
    And I complete the form as follows:
      | Username   | olivia              |
      | Email      | olivia@example.test |
      | First Name | Olivia              |
      | Last Name  | Marsh               |
    And I untick "Send the new user an email about their account."
    And I set the "Role" to "Author"
    And I click the "Add New User" button
    Then I get the confirmation "New user created."
    And the list of users includes:
      | Username | Name         | Role   |
      | olivia   | Olivia Marsh | Author |

  @should-pass
  Scenario: P14 A new tagline shows on the front page
    Given I open "/wp-login.php"
    And I enter "admin" in "Username or Email Address"
    And I enter "Plum-Tree-42" in "Password"
    And I click "Log In"
    When I click "Settings" in the sidebar
    Then the "Site Address (URL)" field cannot be edited
    When I replace the "Tagline" with "Stories from the quayside"
    And I select "Sunday" for "Week Starts On"
    And I click "Save Changes"
    Then I should see "Settings saved."
    And "Week Starts On" is set to "Sunday"
    When I click "Harbour Gazette" in the top bar
    Then the site header shows "Stories from the quayside"

  @should-fail
  Scenario: P15 A subscriber updates her profile
    Given I open "/wp-login.php"
    And I put "sally" in the "Username or Email Address" box
    And I put "Plum-Tree-42" in the "Password" box
    And I hit "Log In"
    Then I am on the "Profile" page
    When I change my "Nickname" to "Sal"
    And I add "I swim all year round." to "Biographical Info"
    And I click "Update Profile"
    Then "Profile updated." is displayed
    And the "Nickname" field has the value "Sal"
    # MUST FAIL: a nickname does not change the display name, which stays "Sally Tide"
    And "Display name publicly as" should be "Sal"

  @should-pass @model
  Scenario: P16 A post for staff is put behind a password
    Given I open "/wp-login.php"
    And I am signed in as "edith" with the password "Plum-Tree-42"
    When I protect the post "Staff picnic plans" with the password "sandwich"
    And I sign out
    And I open "/staff-picnic-plans/"
    Then I should see "This content is password protected."
    But I should not see "Meet at the north beach at noon."
    When I unlock the post with "sandwich"
    Then I can read "Meet at the north beach at noon."

  @should-pass @model
  Scenario: P17 Someone who has left can no longer get in
    Given I open "/wp-login.php"
    And I log in as "admin" with password "Plum-Tree-42"
    When I delete the account of "Tom Gull"
    Then I should see "User deleted."
    And there is no row for "Tom Gull"
    When I log out
    And I try to log in as "tom" with password "Plum-Tree-42"
    Then I am turned away because the user is unknown
