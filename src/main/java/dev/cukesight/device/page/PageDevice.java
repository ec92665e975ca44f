package dev.cukesight.device.page;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.MaskMatches;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Selector;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apiguardian.api.API;

/** What every browser does alike, whatever drives it. */
@API(status = INTERNAL)
public abstract class PageDevice implements Device {
  protected static final int ATTEMPTS = 20;
  protected static final Duration BETWEEN_ATTEMPTS = Duration.ofMillis(50);

  protected final BrowserEventLog log = new BrowserEventLog();
  private final MaskMatches maskMatches = new MaskMatches();
  private final DeviceInfo info;
  private boolean hasJustTyped;
  private Set<Selector> selectors = Set.of();

  protected PageDevice(DeviceInfo info) {
    this.info = info;
  }

  /** The mask is a list of CSS selectors, or empty. */
  protected final <F> PageReader<F> newReader(FrameDriver<F> frames, String mask) {
    return new PageReader<>(frames, mask, maskMatches, () -> selectors);
  }

  @Override
  public final void applySelectors(Set<Selector> others) {
    selectors = others;
  }

  protected abstract NavigationDriver navigation();

  /** Makes a call, and makes it again if a navigation took the page away meanwhile. */
  protected abstract <T> T retryingOnNavigation(Supplier<T> call);

  /** Forgets the response and whatever else the adapter has noted of the last action. */
  protected abstract void forgetLastAction();

  /** Makes the gesture, and leaves the driver's errors to the adapter. */
  protected final boolean perform(Gesture gesture, PageReader<?> reader, InputDriver input) {
    gesture.needs().ifPresent(this::require);
    if (!(gesture instanceof Gesture.Inspection)) {
      log.events.clear();
      forgetLastAction();
      reader.forgetRequests(hasJustTyped && gesture instanceof Gesture.Press);
      hasJustTyped = gesture instanceof Gesture.Fill || gesture instanceof Gesture.TypeAtCaret;
    }
    return gesture.accept(new PageGestures(info, reader, input, navigation()));
  }

  @Override
  public final DeviceInfo info() {
    return info;
  }

  @Override
  public final String address() {
    return retryingOnNavigation(() -> navigation().address());
  }

  @Override
  public final String title() {
    return retryingOnNavigation(() -> navigation().title());
  }

  @Override
  public final boolean isBlank() {
    return address().equals(NavigationDriver.BLANK_PAGE) && navigation().currentTab() == 0;
  }

  @Override
  public final void answerAlerts(Optional<String> answer) {
    log.alertAnswer = answer;
  }

  @Override
  public final List<DeviceEvent> events() {
    return log.events();
  }

  @Override
  public final MaskMatches maskMatches() {
    return maskMatches;
  }

  public static StepUndecided lostTouch(DeviceInfo device, String seen, String advice) {
    return new StepUndecided(
        "Lost touch with the browser on %s.".formatted(device.title()), seen, advice);
  }

  /** The events since the last action, and how alerts are to be answered. */
  public static final class BrowserEventLog {
    private final List<DeviceEvent> events = new ArrayList<>();
    private Optional<String> alertAnswer = Optional.empty();

    public void add(DeviceEvent event) {
      events.add(event);
    }

    public List<DeviceEvent> events() {
      return List.copyOf(events);
    }

    /** Empty to dismiss an alert. A text accepts it, and is typed into a prompt. */
    public Optional<String> alertAnswer() {
      return alertAnswer;
    }
  }
}
