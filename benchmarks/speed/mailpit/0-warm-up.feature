Feature: Warm-up

  Scenario: M00 Search and open a message
    Given I open "/"
    When I search for "sizes"
    And I click "Question about sizes"
    Then I should see "Does the linen shirt run small?"
