Feature: Pages that the benchmark makes

  Scenario: P00 Warm-up
    Given I open "/orders/200"
    When I click "Cancel" in the "Order 0012" row
    Then I see "Cancelled" in the "Order 0012" row
    When I open "/notes/still"
    And I type "Buy stamps" into "Note"
    And I click "Add"
    Then I do not see "No notes yet"

  Scenario: P01 2,000 elements
    Given I open "/orders/2000"
    When I click "Cancel" in the "Order 0012" row
    And I click "Cancel" in the "Order 0187" row
    Then I see "Cancelled" in the "Order 0187" row

  Scenario: P02 20,000 elements
    Given I open "/orders/20000"
    When I click "Cancel" in the "Order 0012" row
    And I click "Cancel" in the "Order 1873" row
    Then I see "Cancelled" in the "Order 1873" row

  Scenario: P03 A page that is moving
    Given I open "/notes/moving"
    When I type "Call the printer" into "Note"
    And I check "Urgent"
    And I click "Add"
    Then I see "Urgent: Call the printer"
    When I click "Clear all"
    Then I do not see "Urgent: Call the printer"

  Scenario: P04 A page that is still
    Given I open "/notes/still"
    When I type "Call the printer" into "Note"
    And I check "Urgent"
    And I click "Add"
    Then I see "Urgent: Call the printer"
    When I click "Clear all"
    Then I do not see "Urgent: Call the printer"

  Scenario: P05 A trivial scenario
    Given I open "/notes/still"
    Then I see "No notes yet"
