Feature: Tidying the mailbox

  Background:
    Given I open "/"

  @should-pass
  Scenario: M05 A test message is read and thrown away
    When I click "Test message please ignore"
    Then I can see "Just checking that mail goes out."
    When I press the "Delete" button
    And I click "Return to inbox"
    Then the inbox does not list "Test message please ignore"
    When I reload the page
    And I search for "ignore"
    Then I am told "No results for ignore"

  @should-pass
  Scenario: M06 Everything from a spammer is deleted, after a second thought
    When I search for "from:deals.test"
    And I click "Delete all"
    Then a dialog warns "This will permanently delete 3 messages"
    When I click "Cancel"
    Then the dialog closes
    And "You have won a cruise" is still listed
    When I click "Delete all" once more
    And I confirm with "Delete"
    Then I should see "Welcome to Acme"
    But none of these are shown:
      | You have won a cruise   |
      | Cheap watches for you   |
      | Last chance to get rich |

  @should-pass
  Scenario: M07 Only the messages I picked are deleted
    When I enter "trial" in the search field
    And I hit the Enter key
    And I Ctrl-click "Trial expires soon"
    And I hold Ctrl and click "Trial has ended"
    Then a "Cancel selection" button appears
    When I click "Delete selected"
    Then only 1 message is left in the list
    And I should see "Trial extended"
    And "Trial has ended" is gone

  @should-pass
  Scenario: M08 A complaint is tagged so that it can be found again
    When I open the email with the subject "Parcel arrived damaged"
    And I type "Complaint" into "Add tags..."
    And I press the Enter key
    And I click "Return to inbox"
    Then the sidebar lists "Complaint"
    When I click "Complaint" in the sidebar
    Then I should see "Parcel arrived damaged"
    And I should not see "Question about sizes"

  @should-pass
  Scenario: M09 A vague tag gets a better name
    When I open the "Tags" menu
    And I choose "Edit tags"
    And I change "Misc" to "Training" in the dialog
    And I click "Save"
    And I close the dialog
    Then "Misc" is nowhere on the page
    When I click the "Training" tag on the left
    Then the results are "Workshop agenda" and "Workshop room booked"
