package dev.cukesight.observe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.Gesture;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Element;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScrollerTest {
  private final ScriptedTextDevice device = new ScriptedTextDevice();
  private final ScreenObserver observer = device.observer(Duration.ofSeconds(5));
  private final Scroller scroller = observer.scroller();

  @ParameterizedTest
  @CsvSource({
    "9, Row 0, FOUND, 0",
    "9, Row 3, FOUND, 3",
    "2, Row 3, END, 3",
    "9, Row 7, STILL_LOADING, 5"
  })
  void aFeedIsScrolledUntilTheRowComes(
      int lastRow, String wanted, Scroller.Stop stop, int scrolls) {
    device.texts =
        () ->
            IntStream.rangeClosed(0, Math.min(lastRow, device.gestures.size()))
                .mapToObj(row -> "Row " + row)
                .toList();

    assertThat(scrollTo(wanted)).isEqualTo(stop);
    assertThat(device.gestures).hasSize(scrolls);
  }

  @Test
  void aListThatMovesWithoutGrowingOnlyUsesUpTheBudget() {
    device.texts = () -> List.of("Row " + device.gestures.size());

    assertThat(scrollTo("Row 7")).isEqualTo(Scroller.Stop.OUT_OF_BUDGET);
  }

  @Test
  void whatTheBudgetLeftUnseenIsReportedAndThePageIsScrolledBack() {
    Optional<Element> always = Optional.of(observer.look().root());

    assertThat(scroller.andBack(() -> scroller.revealEach(always, 2, frame -> always))).isFalse();

    assertThat(device.gestures)
        .hasExactlyElementsOfTypes(
            Gesture.Reveal.class, Gesture.Reveal.class, Gesture.ScrollBack.class);
  }

  @Test
  void aSearchThatDidNotScrollIsNotScrolledBack() {
    assertThat(
            scroller.andBack(
                () -> scroller.revealEach(Optional.empty(), 2, frame -> Optional.empty())))
        .isTrue();

    assertThat(device.gestures).isEmpty();
  }

  private Scroller.Stop scrollTo(String text) {
    return scroller.until(
        observer.look(),
        screen -> new Gesture.Scroll(Action.Direction.DOWN, false, Optional.empty()),
        5,
        screen -> screen.hasAny(element -> element.text().equals(text)));
  }
}
