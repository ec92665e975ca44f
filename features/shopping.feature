Feature: Shopping
  People come for a thing, and leave having bought it. These scenarios say what they do, and not where they click.

  # shop.steps defines "has … in the cart" and "checks out". Each person has a browser of their own.
  @smoke
  Scenario: One shopper's order leaves another's cart alone
    Given Alice has a "Boston Fern" in the cart
    And Bob has a "Speckled Mug" in the cart
    When Alice checks out
    Then Alice sees "Thank you for your order"
    But Bob sees "Total $18.00"

  # A goal that names one control needs no model.
  Scenario: A shopper changes their mind
    Given I have a "Boston Fern" in the cart
    When I remove the Boston Fern
    And I accept the dialog
    Then I see "Your cart is empty"

  # A model works this goal out once, and later runs repeat what it did.
  @model
  Scenario: The cheapest thing is easy to buy
    Given I open "/"
    When I put the cheapest product into my cart
    Then I see "Bud Vase added to your cart"
