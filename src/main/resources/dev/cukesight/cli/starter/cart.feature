Feature: The cart
  Shoppers collect what they like, and see what it comes to.

  Background:
    Given I open "/"

  @smoke
  Scenario: Adding a product is confirmed
    When I click "Add to cart" in the "Speckled Mug" section
    Then the screen shows a green success toast
    And I see "Speckled Mug added to your cart"

  Scenario: The total adds up
    When I click "Add to cart" in the "Speckled Mug" section
    And I click "Add to cart" in the "Watering Can" section
    And I click "Cart"
    Then I see "Total $46.00"
    And nothing is cut off or overlapping
