package dev.cukesight.find;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Actions, checks and measured claims agree on what kind an element is. */
class OneFinderTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Then the dialog is open         | passed
          Then I do not see a dialog      | failed
          Then the screen shows no dialog | undecided
          Then the screen shows a dialog  | undecided
          """)
  void aPopoverThatIsADialogToACheckIsNotAbsentToAClaim(String step, String answer)
      throws IOException {
    assertThat(CapturedScreensTest.answerOn("popover", step)).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tall-chip | Then I see the "Urgent" badge        | passed
          tall-chip | Then the "Urgent" badge is red       | passed
          tall-chip | Then the screen shows no badge       | failed
          tall-chip | Then the screen shows no red badge   | failed
          tags      | Then I see the "Done" badge          | passed
          tags      | Then I see the "Design" tag          | passed
          orders    | Then I see the "Late" badge          | passed
          orders    | Then I do not see the "Late" badge   | failed
          """)
  void aTagIsOneToChecksAndClaimsAlike(String screen, String step, String answer)
      throws IOException {
    assertThat(CapturedScreensTest.answerOn(screen, step)).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Then the screen shows a toast         | passed
          Then I see "Note saved" in the toast  | passed
          Then the toast says "Note saved"      | passed
          When I close the toast                | tap button "Close"
          """)
  void aToastWithNoRoleOrNameIsKnownByBeingNew(String step, String answer) throws IOException {
    assertThat(CapturedScreensTest.answerOn("plain-toast", step)).startsWith(answer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          When I click "Inbox"                     | tap button "Inbox (3)"
          Then the "Inbox" button is blue          | passed
          Then the "Inbox" button is red           | failed
          Then the screen shows no "Inbox" button  | failed
          Then the "Inbox (4)" button is blue      | failed
          Then the "Archive" button is green       | undecided
          """)
  void aCountIsNoPartOfALabel(String step, String answer) throws IOException {
    assertThat(CapturedScreensTest.answerOn("counts", step)).startsWith(answer);
  }

  @Test
  void anErrorUnderAFieldIsNotAbsentFromIt() throws IOException {
    assertThat(
            CapturedScreensTest.answerOn("shop-checkout", "Then the postcode field shows no error"))
        .isNotEqualTo("passed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          notices | Then there are 2 buttons | passed
          notices | Then there is 1 button   | failed
          tags    | Then there are 2 tags    | failed
          team    | Then I do not see a link | undecided
          """)
  void aCountOrAnAbsenceAllowsForEveryPossibleMatch(String screen, String step, String answer)
      throws IOException {
    assertThat(CapturedScreensTest.answerOn(screen, step)).isEqualTo(answer);
  }
}
