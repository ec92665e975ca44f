Feature: Page history and pictures
  Every change can be inspected and undone, and pictures are kept in one place.

  @should-pass @model
  Scenario: D10 Seeing what changed in the holiday policy
    Given I open "/"
    Then the "Summer party" link is red, while "Holiday policy" is green
    When I click "Holiday policy"
    And I click "Old revisions"
    Then the newest revision is described as "Raised the allowance"
    When I compare the two revisions
    Then the old and new wording are shown side by side
    And the line with 22 days is shaded pink and the line with 25 days is shaded green

  @should-pass @model
  Scenario: D11 The administrator undoes a wrong price
    Given I open "/"
    And I am signed in as "admin" with the password "Plum-Tree-42"
    And I open "/doku.php?id=shop:prices"
    And the page says "A baguette costs 24.00."
    When I restore the previous version of this page
    Then the page says "A baguette costs 2.40."
    And there is no warning that this is an old revision
    When I look at the page's history
    Then it lists 3 revisions

  @should-pass
  Scenario: D12 A product picture is uploaded
    Given I open "/doku.php?do=login"
    And I type "ben" into "Username"
    And I type "Plum-Tree-42" into "Password"
    And I click the "Log In" button
    When I go to the "Media Manager"
    And I switch to the "Upload" tab
    And I pick the file "files/loaf.png" using "Select files…"
    And I press the "Upload" button
    Then a link to "loaf.png" shows up
    When I switch to the "Media Files" tab
    Then "loaf.png" is listed with the size "320×200"
