package dev.cukesight.device.phone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.Device;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.Polling;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.support.Rig;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Asking a phone less often must not let a step rest on an old or a moving screen. */
class PageSourceCacheTest {
  private static final Box DISPLAY = new Box(0, 0, 200, 300);
  private static final Duration AWAY = Duration.ofMillis(350);

  private String listed = "Draft";
  private String drawn = "Draft";
  private Runnable duringASource = () -> {};
  private final Device device =
      new PaintedPhone(DISPLAY, () -> showing(drawn)) {
        @Override
        public List<NativeNode> windows() {
          List<NativeNode> windows = showing(listed);
          duringASource.run();
          return windows;
        }
      }.device(new Rig().settings());

  @Test
  void aTreeThatWasFetchedWhileTheScreenMovedIsFetchedAgain() {
    duringASource = () -> show("Saved");

    device.perform(new Gesture.Touch(TouchStroke.tap(new ScreenPoint(9, 9))));

    assertThat(texts()).containsExactly("Saved");
  }

  @Test
  void aLookExpires() {
    device.readScreen();
    show("Saved");
    Polling.pause(AWAY);

    assertThat(texts()).containsExactly("Saved");
  }

  @Test
  void aGestureIsAimedByTheTreeAsItIsNow() {
    device.readScreen();
    listed = "Saved";
    Polling.pause(AWAY);

    device.expectGesture();

    assertThat(texts()).containsExactly("Saved");
  }

  @Test
  void anUnchangedTreeDoesNotVouchForOldPixels() {
    Screenshot first = device.screenshot();
    drawn = "Saved";
    Polling.pause(AWAY);

    device.expectGesture();
    device.readScreen();

    assertThat(device.screenshot().fingerprint()).isNotEqualTo(first.fingerprint());
  }

  @Test
  void noLookIsUsedAgainOnceAUsersStepsHaveTheDriver() {
    device.driver(Object.class);
    device.readScreen();
    show("Saved");

    assertThat(texts()).containsExactly("Saved");
  }

  private void show(String text) {
    listed = text;
    drawn = text;
  }

  private List<String> texts() {
    return device.readScreen().where(e -> e.role() == Role.TEXT).stream()
        .map(Element::text)
        .toList();
  }

  private static List<NativeNode> showing(String text) {
    NativeNode label = NativeNode.plain("", new Box(20, 100, 100, 30)).withText(text);
    return List.of(NativeNode.plain("", DISPLAY).withChildren(List.of(label)));
  }
}
