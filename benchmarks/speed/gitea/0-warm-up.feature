Feature: Warm-up

  Scenario: G00 Sign in and open an issue
    Given I open "/user/login"
    And I enter "bob" in the "Username or Email Address" field
    And I enter "Plum-Tree-42" in the "Password" field
    And I click the "Sign In" button
    When I go to "/alice/webshop/issues/1"
    Then I should see "Reported by a customer."
