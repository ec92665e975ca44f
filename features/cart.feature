Feature: The cart
  Shoppers collect what they like, see what it comes to, and can change their minds.

  Background:
    Given I open "/"

  @smoke
  Scenario: Adding a product is confirmed
    When I click "Add to cart" in the "Speckled Mug" section
    Then the screen shows a green success toast
    And the toast is at the top right of the screen
    And I see "Speckled Mug added to your cart"

  Scenario Outline: The total adds up
    When I click "Add to cart" in the "Speckled Mug" section
    And I click "Add to cart" in the "<product>" section
    And I click "Cart"
    Then I see "Total <total>"
    And the "Go to checkout" button is green

    Examples:
      | product            | total  |
      | Terracotta Planter | $42.00 |
      | Watering Can       | $46.00 |

  @smoke
  Scenario: Removing a product asks first
    Given I click "Add to cart" in the "Boston Fern" section
    And I click "Cart"
    When I click "Remove"
    Then the screen shows:
      | a dialog saying "Remove this item?"          |
      | a red "Yes, remove" button                   |
      | the dialog is at the centre of the screen    |
    When I click "Yes, remove" in the dialog
    Then I see "Your cart is empty"
    And the screen shows no dialog
