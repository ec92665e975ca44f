Feature: Checking out
  Ordering takes one short form, and ends on a page that leaves no doubt.

  Background:
    Given I open "/"
    And I click "Add to cart" in the "Speckled Mug" section
    And I click "Cart"
    And I click "Go to checkout"
    And I type "shopper@example.com" into "Email"
    And I type "12 Kiln Lane" into "Street"
    And I type "Stoke" into "City"

  Scenario: A missing postcode is pointed out
    When I click "Place order"
    Then I see "Postcode is required"
    And the "Postcode" field has a red border
    And the "Postcode" field is below the "Street" field
    But I do not see "Thank you for your order"

  Scenario: A complete form places the order
    When I type "ST1 4AB" into "Postcode"
    And I click "Place order"
    Then I see "Thank you for your order"
    And the "Continue shopping" button is left of the "View my orders" button
    And nothing is cut off or overlapping

  # Six questions about one screen, answered by one call to the model.
  @model
  Scenario: The confirmation reassures
    When I type "ST1 4AB" into "Postcode"
    And I click "Place order"
    Then the screen shows a success icon
    And the screen shows a prominent title that thanks the shopper
    And the screen shows an order number made of "FC-" and six digits
    And the screen shows a note that a confirmation e-mail was sent
    And the screen shows two buttons side by side
    And the layout is tidy, with no text cut off or overlapping
