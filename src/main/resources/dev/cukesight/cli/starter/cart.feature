Feature: The cart
  Shoppers collect what they like, and see what it comes to.

  Background:
    Given I open "/"

  @smoke
  Scenario: Adding a product is confirmed
    When I click "Add to cart" in the "Speckled Mug" section
    Then the screen shows:
      | a green success toast                       |
      | the toast is at the top right of the screen |
      | no image is broken                          |
    And I see "Speckled Mug added to your cart"

  # Each person has a browser of their own. "removes the Boston Fern" is a goal, with no label to quote.
  Scenario: Each shopper has their own cart
    When Alice clicks "Add to cart" in the "Boston Fern" section
    And Bob clicks "Cart"
    Then Bob sees "Your cart is empty"
    When Alice clicks "Cart"
    And she removes the Boston Fern
    And she accepts the dialog
    Then she sees "Your cart is empty"

  # The journey is recorded on the desktop, and replayed at a phone's size.
  Scenario: The total adds up on a phone too
    Given I start recording "two products"
    When I click "Add to cart" in the "Speckled Mug" section
    And I click "Add to cart" in the "Watering Can" section
    And I click "Cart"
    And I stop recording
    And I replay recorded script on phone
    Then I see "Total $46.00"
