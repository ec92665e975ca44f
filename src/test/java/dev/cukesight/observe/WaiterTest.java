package dev.cukesight.observe;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.Gesture;
import dev.cukesight.screen.Screen;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class WaiterTest {
  private final ScriptedTextDevice device = new ScriptedTextDevice();
  private final ScreenObserver observer = device.observer(ofSeconds(5));
  private final Waiter waiter = observer.waiter();

  @Test
  void triesUntilTheResultIsGood() {
    device.texts = () -> List.of(device.elapsed.toMillis() < 1000 ? "Draft" : "Saved");

    String last = waiter.until(this::firstText, "Saved"::equals);

    assertThat(last).isEqualTo("Saved");
    assertThat(device.elapsed).isBetween(ofMillis(1000), ofMillis(1100));
  }

  @Test
  void aLookThatOutlastsTheTimeoutIsFollowedByOneThatBeginsAfterIt() {
    device.texts = () -> List.of(device.elapsed.toMillis() < 2000 ? "Draft" : "Saved");

    assertThat(waiter.until(this::firstTextSlowly, "Saved"::equals)).isEqualTo("Saved");
  }

  @Test
  void onlyOneLookBeginsAfterTheTimeoutAndNoneInAQuickBrowser() {
    waiter.until(this::firstTextSlowly, text -> false);
    assertThat(device.elapsed).isBetween(ofSeconds(12), ofSeconds(13));

    device.elapsed = Duration.ZERO;
    device.hasFastScreenshots = true;
    waiter.until(this::firstTextSlowly, text -> false);
    assertThat(device.elapsed).isEqualTo(ofSeconds(6));
  }

  @Test
  void anotherTimeoutHoldsOnlyForItsWork() {
    waiter.withTimeout(ofSeconds(1), () -> waiter.until(this::firstText, text -> false));

    assertThat(device.elapsed).isBetween(ofMillis(1000), ofMillis(1100));
    assertThat(waiter.timeoutText()).isEqualTo("within 5 s");
  }

  @Test
  void aScreenThatNeverStopsChangingIsTakenAsItIs() {
    device.texts = () -> List.of("Tick " + device.elapsed);

    waiter.settle();

    assertThat(device.elapsed).isBetween(ofMillis(1500), ofMillis(1600));
  }

  @Test
  void theQuietPeriodShowsALateReaction() {
    device.texts = () -> List.of(device.elapsed.toMillis() < 500 ? "Pay" : "Refused");
    observer.act(new Gesture.Press("Enter", Optional.empty()));
    assertThat(waiter.isQuiet()).isFalse();

    assertThat(waiter.awaitQuiet().root().text()).isEqualTo("Refused");
    assertThat(waiter.isQuiet()).isTrue();
  }

  @Test
  void aNewLoadingTextIsWaitedOutAndAnOldOneIsNot() {
    Screen before = observer.look();
    device.texts = () -> List.of(device.elapsed.toMillis() < 2000 ? "Chargement..." : "Commandes");
    observer.act(before, new Gesture.Press("Enter", Optional.empty()));
    waiter.awaitResponse();
    assertThat(device.elapsed).isBetween(ofMillis(2000), ofMillis(2200));

    device.texts = () -> List.of("Loading...");
    observer.act(new Gesture.Press("Enter", Optional.empty()));
    assertThat(waiter.pendingOn(waiter.awaitQuiet())).isEmpty();
  }

  private String firstText() {
    return observer.look().root().text();
  }

  private String firstTextSlowly() {
    String text = firstText();
    device.elapsed = device.elapsed.plusSeconds(6);
    return text;
  }
}
