package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.HostHttpClient;
import dev.cukesight.device.MaskMatches;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.settings.NetworkSettings;
import dev.cukesight.settings.Settings;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.lang3.ThreadUtils;
import org.apiguardian.api.API;

/**
 * An installed app on a phone of any platform. Its web views are read and touched like the rest of
 * it.
 */
@API(status = INTERNAL)
public final class NativeAppDevice implements Device {
  private final PhoneDriver phone;
  private final AppStateMonitor appMonitor;
  private final ScrollingScreenReader screenReader;
  private final HostHttpClient httpClient;
  private final NetworkSettings network;
  private final MaskMatches maskMatches;
  private int inputs;
  private boolean driverIsLent;

  private NativeAppDevice(PhoneDriver phone, MaskedIds masked, NetworkSettings network) {
    this.phone = phone;
    this.network = network;
    maskMatches = masked.matches();
    appMonitor = new AppStateMonitor(phone);
    screenReader = new ScrollingScreenReader(phone, appMonitor, masked);
    httpClient = new HostHttpClient(phone.info());
  }

  /** The phone is asked for only once the settings have proved usable in an app. */
  public static Device open(String title, Settings settings, Supplier<PhoneDriver> phone) {
    MaskedIds masked = MaskedIds.of(settings, title);
    return new NativeAppDevice(phone.get(), masked, settings.network());
  }

  @Override
  public Optional<String> unappliedSettings() {
    return network.keysInUse().isEmpty()
        ? Optional.empty()
        : Optional.of(
            "On %s, neither the app nor request steps use %s. For the app, set a proxy or install a certificate on the phone."
                .formatted(info().name(), String.join(" or ", network.keysInUse())));
  }

  @Override
  public DeviceInfo info() {
    return phone.info();
  }

  @Override
  public Set<DeviceAbility> abilities() {
    return phone.abilities();
  }

  @Override
  public boolean isBlank() {
    return false;
  }

  @Override
  public String address() {
    return DeviceInfo.APP + phone.app();
  }

  @Override
  public String title() {
    throw DeviceAbility.PAGES.unsupportedOn(info());
  }

  /** An app's alert waits on the screen, for a step to answer it. */
  @Override
  public void answerAlerts(Optional<String> answer) {}

  @Override
  public BrowserServices web() {
    return httpClient;
  }

  @Override
  public Screen readScreen() {
    NativeScreenLayout layout = screenReader.read();
    // What a user's own glue does with the driver can be told only from the screen.
    String mark = inputs + (driverIsLent ? ":" + layout.display().hashCode() : "");
    return new Screen(
        address(), layout.display().box(), Screen.Activity.IDLE, mark, layout.elements());
  }

  @Override
  public void invalidateScreen() {
    screenReader.invalidate();
  }

  @Override
  public Screenshot screenshot() {
    return screenReader.picture();
  }

  @Override
  public boolean perform(Gesture gesture) {
    if (gesture instanceof Gesture.LoadMoreRows) {
      return screenReader.explore();
    } else if (gesture instanceof Gesture.Reveal reveal) {
      return screenReader.reveal(reveal.element()).isPresent();
    } else if (gesture instanceof Gesture.ScrollBack) {
      screenReader.scrollBack();
      return true;
    } else if (gesture instanceof Gesture.GuardNextTap guard) {
      return screenReader.read().nodeOf(guard.element()).isPresent();
    }
    // The screen may have moved on since the element was found.
    screenReader.read();
    try {
      inputs++;
      httpClient.clearLastResponse();
      return act(gesture, new NativeGestures(phone, screenReader));
    } finally {
      screenReader.afterAction();
    }
  }

  private boolean act(Gesture gesture, NativeGestures gestures) {
    if (gesture instanceof Gesture.Tap tap) {
      return gestures.tap(tap.element());
    } else if (gesture instanceof Gesture.Fill fill) {
      return gestures.type(fill);
    } else if (gesture instanceof Gesture.Point point) {
      return gestures.point(point);
    } else if (gesture instanceof Gesture.Press press) {
      return gestures.press(press);
    } else if (gesture instanceof Gesture.Choose choose) {
      return gestures.adjust(choose.element(), choose.option());
    } else if (gesture instanceof Gesture.Slide slide) {
      return gestures.adjust(
          slide.element(), BigDecimal.valueOf(slide.value()).stripTrailingZeros().toPlainString());
    } else if (gesture instanceof Gesture.Drag drag) {
      return gestures.drag(drag);
    } else if (gesture instanceof Gesture.Swipe swipe) {
      return gestures.swipe(swipe);
    } else if (gesture instanceof Gesture.Scroll scroll) {
      return gestures.scroll(scroll);
    } else if (gesture instanceof Gesture.Touch touch) {
      phone.touch(touch.stroke());
    } else if (gesture instanceof Gesture.DoubleTouch twice) {
      phone.doubleTap(twice.spot());
    } else if (gesture.equals(new Gesture.Browse(Action.Browse.GO_BACK))) {
      gestures.goBack();
    } else if (gesture instanceof Gesture.Navigate link) {
      appMonitor.after(Action.App.OPEN_THE_APP);
      phone.openLink(link.url());
    } else if (gesture instanceof Gesture.App app) {
      appMonitor.after(app.what());
      phone.control(app.what());
    } else if (gesture instanceof Gesture.Rotate rotate) {
      phone.rotate(rotate.to());
    } else if (gesture instanceof Gesture.HideKeyboard) {
      phone.hideKeyboard();
    } else {
      throw gesture.needs().orElseThrow().unsupportedOn(info());
    }
    return true;
  }

  @Override
  public void idle(Duration time) {
    ThreadUtils.sleepQuietly(time);
  }

  @Override
  public MaskMatches maskMatches() {
    return maskMatches;
  }

  @Override
  public List<DeviceEvent> events() {
    return appMonitor.isHidden()
        ? List.of(new DeviceEvent.AppNotInFront())
        : screenReader.isBlackedOut() ? List.of(new DeviceEvent.BlackScreenshot()) : List.of();
  }

  @Override
  public <T> Optional<T> driver(Class<T> type) {
    driverIsLent = true;
    return phone.driver(type);
  }

  @Override
  public void close() {
    phone.close();
  }
}
