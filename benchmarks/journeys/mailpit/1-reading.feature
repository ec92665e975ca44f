Feature: Finding and reading mail

  Background:
    Given I open "/"

  @should-pass
  Scenario: M01 An order confirmation lists what was bought
    When I open the message "Order 1042 confirmed"
    Then it is from "orders@acme.test"
    And the "Mug" row of the email shows "32.00 EUR" under "Price"
    And the email says "Total: 56.00 EUR"
    When I switch to the "Text" tab
    Then I should see "Thank you for your order."
    But I should no longer see "Total: 56.00 EUR"
    When I click "Return to inbox"
    Then the "Search mailbox" field is visible

  @should-pass
  Scenario: M02 Searching narrows the list, and clearing brings it back
    When I type "subject:invoice" into "Search mailbox" and press Enter
    Then I see 2 messages
    And "Invoice 2024-031" is listed above "Invoice 2024-030"
    When I search for "zeppelin" instead
    Then I should see "No results for zeppelin"
    And "Delete all" is disabled
    When I click the cross in the search box
    Then the search box is empty
    And "Welcome to Acme" is back in the list

  @should-pass
  Scenario: M03 Finance gets a copy of an invoice
    When I click the "Billing" tag in the sidebar
    Then the list shows these messages:
      | Invoice 2024-031 |
      | Invoice 2024-030 |
      | Payment reminder |
    And the counter reads "1-3 of 3"
    When I click on "Invoice 2024-030"
    Then the "Cc" line shows "finance@example.test"
    And there is an "Attachment (1)" badge
    When I open the "Headers" tab
    And I type "message-id" into "Filter headers..."
    Then I should see "message-14@acme.test"
    And "Mime-Version" is not shown

  @should-fail
  Scenario: M04 The password reset mail reaches the right person
    When I search the mailbox for "to:carol"
    And I click the "Reset your password" message
    Then the "Subject" is "Reset your password"
    And the message body contains "Your reset code is 482913"
    # MUST FAIL: it went to carol@example.test; acme.test is the sender's domain
    And the "To" address is "carol@acme.test"
