Feature: Keeping the posts in order

  Background:
    Given I open "/wp-login.php"
    And I fill in "Username or Email Address" with "edith"
    And I fill in "Password" with "Plum-Tree-42"
    And I press "Log In"

  @should-pass
  Scenario: P03 A typo in a headline is fixed without leaving the list
    When I go to "Posts" in the side menu
    And I hover over the "Market moves indors" row
    And I click "Quick Edit" in that row
    And I change the "Title" to "Market moves indoors"
    And I type "market" in the "Tags" box
    And I click "Update"
    Then the "Market moves indoors" row shows "market" in the "Tags" column
    And "Market moves indors" is no longer listed

  @should-pass
  Scenario: P04 One category, in alphabetical order
    When I click "Posts" in the left-hand menu
    And I choose "Food" from the "All Categories" dropdown
    And I click "Filter"
    Then I should see "3 items"
    But I should not see "Spring fair"
    When I click the "Title" column header
    Then the table lists these posts in this order:
      | Title                    | Author      |
      | Bakery opens on the quay | Arthur Penn |
      | Best fish soup in town   | Edith Evans |
      | Oyster season starts     | Edith Evans |

  @should-fail
  Scenario: P05 Finding out who wrote about the ferry
    When I open "/wp-admin/edit.php"
    And I type "ferry" into the search box
    And I click "Search Posts"
    Then the table has 2 rows
    And "Ferry timetable changes" is among the results
    # MUST FAIL: Arthur Penn wrote it; Edith Evans is only the person signed in
    And the "Author" of "New ferry arrives" is "Edith Evans"

  @should-pass
  Scenario: P06 Expired offers go to the trash together
    When I open "/wp-admin/edit.php"
    And I tick the checkbox next to "Coffee voucher"
    And I tick the checkbox next to "Cinema voucher"
    And I select "Move to Trash" from the "Bulk actions" dropdown above the table
    And I click the "Apply" button next to it
    Then a notice says "2 posts moved to the Trash."
    When I follow the "Trash (2)" link
    Then I see both "Coffee voucher" and "Cinema voucher"
    But I don't see "Gym voucher"

  @should-pass
  Scenario: P07 Concerts get a category of their own under Events
    When I move the mouse over "Posts" in the side menu
    And I click "Categories"
    And I fill in the following:
      | Name        | Concerts         |
      | Slug        | live-music       |
      | Description | Bands and choirs |
    And I pick "Events" as the "Parent Category"
    And I click the "Add New Category" button
    Then the message "Category added." appears
    And the row for "Concerts" contains "live-music"
    And the "Name" field is empty again

  @should-pass
  Scenario: P08 A tag is only deleted once I confirm
    When I open "/wp-admin/edit-tags.php?taxonomy=post_tag"
    And I hover over "misc"
    And I click "Delete" in the "misc" row
    And I cancel the confirmation
    Then "misc" is still in the table
    When I hover over "misc"
    And I click "Delete" in the "misc" row
    And I accept the confirmation
    Then "misc" disappears from the table
    And "boats" is still there
