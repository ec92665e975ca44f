Feature: Signing in
  Returning shoppers sign in with their e-mail address, and always know whether it worked.

  Background:
    Given I open "/"
    And I click "Sign in"

  @smoke
  Scenario: The right details sign me in
    When I type "shopper@example.com" into "Email"
    And I type "terracotta" into "Password"
    And I click "Sign in to your account"
    Then the screen shows a green success toast
    And I see "Sign out"

  Scenario: A wrong password is refused
    When I type "shopper@example.com" into "Email"
    And I type "porcelain" into "Password"
    And I click "Sign in to your account"
    Then the screen shows a red error toast
    And I see "Wrong email or password"
    But I do not see "Sign out"
