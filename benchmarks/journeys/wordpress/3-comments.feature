Feature: Readers' comments

  @should-pass
  Scenario: P09 A reader finds a story and asks a question
    Given I open "/"
    When I scroll to the bottom of the page
    And I search for "lighthouse"
    Then the page says "We found 1 result for your search."
    When I click on "Lighthouse open day"
    And I write "Is there a lift for wheelchairs?" in the "Comment" box
    And I enter "Hanna Berg" for "Name"
    And I enter "hanna@example.test" for "Email"
    And I click "Post Comment"
    Then I should see "Your comment is awaiting moderation."
    And my comment "Is there a lift for wheelchairs?" is shown

  @should-pass
  Scenario: P10 An editor approves a question and answers it
    Given I open "/wp-login.php"
    And I type "edith" into the username field
    And I type "Plum-Tree-42" into the password field
    And I click "Log In"
    When I choose "Comments" from the side menu
    And I hover over the comment from "Maria Costa"
    And I click "Reply" on that comment
    And I type "Yes, if they stay on a lead." in the "Reply to Comment" box
    And I click "Approve and Reply"
    Then I should see "In reply to Maria Costa"
    When I open "/summer-concert/"
    Then the page shows "2 comments"
    And "Yes, if they stay on a lead." appears below "Are dogs allowed on the lawn?"

  @should-fail
  Scenario: P11 An advert is taken out of the queue
    Given I open "/wp-login.php"
    And I type "edith" into the username field
    And I type "Plum-Tree-42" into the password field
    And I click "Log In"
    When I choose "Comments" from the side menu
    And I hover over "Buy cheap watches today."
    And I click "Spam" in the row for "Watch Outlet"
    Then I should see "Comment by Watch Outlet marked as spam."
    When I click "Trash (0)" above the table
    # MUST FAIL: spam has a list of its own, and the trash is empty
    Then the table contains "Buy cheap watches today."
