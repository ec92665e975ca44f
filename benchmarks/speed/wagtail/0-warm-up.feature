Feature: Warm-up

  Scenario: W00 Sign in and list pages
    Given I open "/admin/"
    And I enter "admin" as the username
    And I enter "Plum-Tree-42" as the password
    And I click "Sign in"
    When I go to "/admin/pages/19/"
    Then I should see "Gym voucher"
