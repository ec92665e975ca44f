Feature: Address book
  Clients and suppliers are kept as contacts.

  @should-pass
  Scenario: R11 A new client is added
    Given I open "/"
    And I enter the username "liam"
    And I enter the password "Plum-Tree-42"
    And I click the "LOGIN" button
    When I go to "Contacts"
    And I click "Create"
    And I fill in the new contact's details:
      | First Name | Yara               |
      | Last Name  | Mendes             |
      | Email      | yara@tidepool.test |
    And I click "Save"
    Then "Yara Mendes" appears in the contact list
    And the list now has 5 contacts
    When I click "Yara Mendes"
    Then her card shows "yara@tidepool.test"

  @should-fail
  Scenario: R12 Second thoughts about deleting a contact
    Given I open "/"
    And I enter the username "mona"
    And I enter the password "Plum-Tree-42"
    And I click the "LOGIN" button
    When I go to "Contacts"
    And I select "Theo Grant"
    Then the phone number "555-0104" is displayed
    When I click "Delete"
    Then I am asked "Do you really want to delete selected contact(s)?"
    When I click "Cancel" in the dialog
    # MUST FAIL: the deletion was cancelled, so Theo Grant is still listed
    Then "Theo Grant" is gone from the contact list
