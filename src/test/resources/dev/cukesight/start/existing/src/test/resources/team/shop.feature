Feature: The shop
  @smoke
  Scenario: Their step beside ours
    Given I open "/"
    When I click "a button that no page has"
    Then I see "Speckled Mug"
