Feature: Replays, and the same steps run plainly

  Scenario: R00 Warm-up
    When I replay recorded script "cart" on iOS

  Scenario: R11 Record the cart, and save its route
    Given I am on Android
    And I start recording "cart"
    When I tap "Allow"
    And I tap "Speckled Mug"
    And I tap "Add to cart"
    And I tap "Cart"
    Then I see "Total $18.00"
    When I stop recording
    And I replay recorded script on iOS

  Scenario: R12 Replay the cart
    When I replay recorded script "cart" on iOS

  Scenario: R13 The cart, plainly
    Given I am on iOS
    When I tap "Close"
    And I tap "Speckled Mug"
    And I tap "Add to Cart"
    And I tap "Cart"
    Then I see "Total $18.00"

  Scenario: R21 Record the order, and save its route
    Given I am on Android
    And I start recording "order"
    When I tap "Allow"
    And I tap "Speckled Mug"
    And I tap "Add to cart"
    And I tap "Cart"
    Then I see "Total $18.00"
    When I tap "Go to checkout"
    And I type "mei@example.com" into "Email"
    And I type "4 Kiln Lane" into "Street"
    And I type "Stoke" into "City"
    And I type "ST1 2AB" into "Postcode"
    And I tap "Place order"
    Then I see "Thank you for your order"
    When I stop recording
    And I replay recorded script on iOS

  Scenario: R22 Replay the order
    When I replay recorded script "order" on iOS

  Scenario: R23 The order, plainly
    Given I am on iOS
    When I tap "Close"
    And I tap "Speckled Mug"
    And I tap "Add to Cart"
    And I tap "Cart"
    Then I see "Total $18.00"
    When I tap "Go to checkout"
    And I type "mei@example.com" into "Email"
    And I type "4 Kiln Lane" into "Street"
    And I type "Stoke" into "City"
    And I type "ST1 2AB" into "Postcode"
    And I tap "Buy now"
    Then I see "Thank you for your order"
