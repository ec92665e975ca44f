Feature: The shop
  Background:
    Given I open "/"

  @passes
  Scenario Outline: Their bean beside our steps
    When I buy the bestseller
    Then I see "<product> added to your cart"
    And the screen shows:
      | a green success toast |
      | a friendly shop       |

    Examples:
      | product      |
      | Speckled Mug |

  @fails
  Scenario: A text is missing
    Then I see "Closed for the holidays"

  @undecided
  Scenario: Only a model could tell
    Then the shop feels welcoming
