Feature: Making the mailbox my own

  Background:
    Given I open "/"

  @should-fail
  Scenario: M10 Checks that I do not use are hidden
    When I click the gear icon
    Then the "Show link check message tab" switch is on
    When I turn off "Show link check message tab"
    And I click the "Close" button at the bottom of the dialog
    And I open "Welcome to Acme" from the list
    Then the preview shows "Hello Alice"
    And there is no "Link Check" tab
    # MUST FAIL: only the link check was turned off
    And there is no "HTML Check" tab

  @should-pass @model
  Scenario: M11 The dark theme is remembered
    Then the message list has a light background
    When I switch Mailpit to its dark theme
    And I refresh the page
    Then the message list has a dark background
    When I open the settings
    Then "Mailpit theme" shows "Dark theme"

  @should-pass @model
  Scenario: M12 Routine reports are marked as read in one go
    When I search for "backup"
    Then all three messages stand out in bold black text
    When I mark all of these results as read
    And I search for "backup" again
    Then the three backup messages look greyed out
    When I search for "backup is:unread"
    Then nothing is found

  @should-fail @model
  Scenario: M13 The newsletter looks right on a phone
    When I filter by the "Newsletter" tag
    And I open "Spring sale starts today"
    Then the email reads "Everything is 20% off until Sunday."
    When I click the phone icon above the preview
    Then the email is shown inside the outline of a phone
    # MUST FAIL: the banner is green
    And "Spring sale" is written in white on a red banner
