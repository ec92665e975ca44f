package dev.cukesight.agent;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.Gesture;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.support.Capture;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.FakeDevice;
import dev.cukesight.support.Gestures;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Which element is clicked when the model follows a description. The screen is captured and never
 * changes, so the later check fails.
 */
class DescribedTargetTest {
  private static final Path TEAM = Path.of("src/test/resources/dev/cukesight/find/screens/team");
  private static final String STEP = "I click the shiny thing";
  private static final String CHECK = "I see \"Saved\"";

  private final Capture capture = Capture.read(TEAM);
  private final FakeDevice device = new FakeDevice(List.of(capture));

  DescribedTargetTest() throws IOException {}

  @ParameterizedTest
  @ValueSource(strings = {"Ann", "Dee"})
  void theClickLandsOnTheElementThatTheModelNumbered(String row) {
    runWithAModelThatClicks("button \"Edit\" near \"" + row).endedAt(CHECK, FAILED);

    Screen screen = capture.screen();
    assertThat(device.gestures())
        .singleElement()
        .isInstanceOfSatisfying(
            Gesture.Tap.class,
            tap -> {
              Element itsRow = screen.closest(tap.element(), e -> e.is(Trait.ROW)).orElseThrow();
              assertThat(screen.labelOf(tap.element())).isEqualTo("Edit");
              assertThat(screen.textOf(itsRow)).contains(row);
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "999"})
  void aNumberThatIsNotListedClicksNothing(String number) {
    runWithAModelThatClicks(number).endedAt(STEP, UNDECIDED, "names no listed element");
    assertThat(device.gestures()).isEmpty();
  }

  private Rig.Result runWithAModelThatClicks(String element) {
    try (Endpoint model = Gestures.making("click | " + element)) {
      return new Rig().withModel(model.url()).using((name, locale) -> device).run(STEP, CHECK);
    }
  }
}
