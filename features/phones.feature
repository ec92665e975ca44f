Feature: One script for both phones
  A journey is recorded once, on Android, and replayed on iOS, where the flow differs.
  Both phones are emulated in the browser.

  # Only Android asks about notifications, so that step is skipped.
  # Only iOS opens with an advert, so a step that closes it is inserted.
  @smoke
  Scenario: Filling the cart
    Given I am on Android
    And I start recording "filling the cart"
    When I tap "Allow"
    And I tap "Speckled Mug"
    And I tap "Add to cart"
    Then the screen shows a green success toast
    When I tap "Cart"
    Then I see "Total $18.00"
    When I stop recording
    And I replay recorded script on iOS
    Then I see "Your cart"

  # Android keeps orders in a drawer, and iOS under its Profile tab.
  Scenario: Finding my orders
    Given I am on Android
    And I start recording "finding my orders"
    When I tap "Don't allow"
    And I tap "Menu"
    And I tap "My orders"
    And I stop recording
    When I replay recorded script "finding my orders" on iOS
    Then I see "FC-100482"
