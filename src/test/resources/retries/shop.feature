Feature: Shop
  Scenario: Steady
    Given I open "/coffee-0"
    Then I see "Open for orders"

  Scenario: Passes on our retry
    Given I open "/tea-1"
    Then I see "Open for orders"

  Scenario: Passes on Surefire's rerun
    Given I open "/cake-2"
    Then I see "Open for orders"
