Feature: Making the mailbox my own
  Folders, a signature and the look of the screen.

  @should-pass
  Scenario: R13 A client gets a folder of its own
    Given I open "/"
    And I fill in "Username" with "nils"
    And I fill in "Password" with "Plum-Tree-42"
    And I click "LOGIN"
    When I navigate to "Settings" > "Folders"
    And I click "Create"
    And I enter "Lighthouse" as the folder name
    And I select "Clients" as the "Parent folder"
    And I save the form
    Then "Folder created successfully." is displayed
    When I click "Mail" in the sidebar
    Then "Lighthouse" sits between "Clients" and "Receipts" in the folder list

  @should-pass @model
  Scenario: R14 My signature is added to new messages
    Given I open "/"
    And I am logged in as "olga" using the password "Plum-Tree-42"
    When I set the signature of my identity to "Olga Novak, Art Director" in the settings
    And I start a new message
    Then the message body already contains "Olga Novak, Art Director"
    And the "Subject" field is blank

  @should-pass @model
  Scenario: R15 Flagged mail stands out in dark mode too
    Given I open "/"
    And I fill in "Username" with "pavel"
    And I fill in "Password" with "Plum-Tree-42"
    And I click "LOGIN"
    When I flag the message "Lunch on Thursday?"
    Then it turns red in the list and has a red flag beside it
    When I click "Dark mode"
    Then the mailbox has light text on a dark background
    And the sidebar now offers "Light mode"
    And two messages in the list carry a red flag
