Feature: Writing mail
  New messages, replies and forwards.

  @should-pass
  Scenario: R05 A quote goes to a client from the address book
    Given I open "/"
    And I fill in the following:
      | Username | elena        |
      | Password | Plum-Tree-42 |
    And I press "LOGIN"
    When I click "Compose"
    And I start typing "pri" in the "To" field
    And I pick "Priya Nair" from the suggestions
    And I give it the subject "Our quote"
    And I write "The quote is attached." in the message body
    And I attach the file "files/quote.txt"
    Then "quote.txt" is listed under "Options and attachments"
    When I click "Send"
    And I open the "Sent" folder
    Then there is a message "Our quote" addressed to "Priya Nair"

  @should-pass
  Scenario: R06 A reply is kept as a draft
    Given I open "/"
    And I fill in the following:
      | Username | farid        |
      | Password | Plum-Tree-42 |
    And I press "LOGIN"
    When I select the email "Kick-off meeting"
    And I click "Reply"
    Then the subject is prefilled with "Re: Kick-off meeting"
    And the "To" field shows "Priya Nair"
    And the message body quotes "Does Tuesday at 10:00 suit you?"
    When I click "Save" in the toolbar
    Then I get the notification "Message saved to Drafts."
    When I return to "Mail"
    And I go to "Drafts"
    Then "Re: Kick-off meeting" is the only message in the list

  @should-pass @model
  Scenario: R07 A forwarded message reaches a colleague
    Given I open "/"
    And I have signed in as "greta" with password "Plum-Tree-42"
    When I forward the message "Brochure proofs are ready" to "hugo@studio.test"
    And I sign out and sign back in as "hugo" with password "Plum-Tree-42"
    Then the top message in the inbox is "Fwd: Brochure proofs are ready"
    When I open that message
    Then it is from "Greta Holm"
    And it gives the printer's price for 500 copies
