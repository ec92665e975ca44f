package dev.cukesight.replay.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.VolatileText;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayLabelsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "Allow|Don't allow",
        "Allow|Don’t Allow",
        "Log in|Sign out",
        "Sign in|Sign up",
        "Follow|Unfollow",
        "Turn on|Turn off",
        "Add item|Remove item",
        "Like|Dislike",
        "同意|不同意",
        "Pay now|Pay later"
      })
  void oppositesAreKnownEitherWayRound(String one, String other) {
    assertThat(OppositeLabels.areOpposites(one, other)).isTrue();
    assertThat(OppositeLabels.areOpposites(other, one)).isTrue();
    assertThat(CanonicalLabel.of(one).agreesWith(other)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "Log in,Sign In,true",
    "Remove,Delete trip,true",
    "Delete,Delete all,false",
    "My basket,Cart,true",
    "Edit name,Edit address,false"
  })
  void synonymsAgree(String one, String other, boolean agree) {
    assertThat(CanonicalLabel.of(one).agreesWith(other)).isEqualTo(agree);
  }

  @Property(tries = 300, seed = "7")
  void noAmountPassesForAnother(
      @ForAll @IntRange(max = 999_999) int amount,
      @ForAll @IntRange(min = 1, max = 9000) int more,
      @ForAll boolean fromPixels) {
    for (String form :
        List.of("Total $%d", "%d.00 €", "Balance: %d", "%d points", "You have %d left")) {
      FuzzyTextSet shown =
          FuzzyTextSet.against(List.of(), List.of(form.formatted(amount + more)), fromPixels);
      assertThat(shown.has(form.formatted(amount))).as(form).isFalse();
      assertThat(shown.has(form.formatted(amount + more))).as(form).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Sent at 9:41,Sent at 10:02 pm",
    "3 minutes ago,1 hour ago",
    "Order FC-100482,Order FC-204817",
    "Booking #48213,Booking #48977",
    "Order ID: 48213,Order ID: 48977",
    "Ticket A48213,Ticket A48977",
    "Sept 3,4th September"
  })
  void timesAndSerialNumbersMayDiffer(String recorded, String shown) {
    assertThat(FuzzyTextSet.of(List.of(shown)).has(recorded)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "Sent at 9:41,Sent at 10:01,true",
    "Alarm 7:30,Alarm 19:30,false",
    "Slot 14:00,Slot 16:00,false",
    "Sent at 9:41,Sent at 9:59 am,true",
    "Sent at 9:41,Sent at 10:01 pm,false",
    "Sent at 9:41,Sent at 22:01,false",
    "Placed 3 May,Placed 14 June,true",
    "Leaves 25 Oct,Leaves 24 Oct,false",
    "Leaves 25 Oct,Leaves 14 Oct,false",
    "Due 2030-05-03,Due 2030-06-14,true",
    "Due 2030-05-03,Due 2030-07-14,false",
    "Due 2030-05-03,Due 2031-06-14,false",
    "Due 3/5/30,Due 14/6/30,true",
    "Due 5/3/30,Due 6/14/30,true",
    "Due 5/3/30,Due 6/3/14,false",
    "5月3日,6月14日,true",
    "5月3日,7月14日,false",
    "Due 2031-10-25 9:41,Due 2031-10-25 10:02,true",
    "Order #48213,Order #48977,true"
  })
  void anotherTimeOrDateIsExplainedOnlyByTheClock(
      String recorded, String shown, boolean explained) {
    assertThat(
            VolatileText.explains(recorded, shown, java.time.LocalDateTime.of(2030, 6, 14, 10, 2)))
        .isEqualTo(explained);
  }

  @ParameterizedTest
  @CsvSource({
    "2 novels,3 novels", "2 decks,2 markers", "Margherita 2,Margherita 3",
        "Mayonnaise 1,Marmalade 1",
    "Paid 1200,Paid 1500", "Piano 4500,Piano 5400", "USD1200,USD1500", "Rs1200,Rs1500"
  })
  void anAmountIsNoDateOrSerialNumberForTheLettersBesideIt(String recorded, String shown) {
    assertThat(FuzzyTextSet.of(List.of(shown)).has(recorded)).isFalse();
  }
}
