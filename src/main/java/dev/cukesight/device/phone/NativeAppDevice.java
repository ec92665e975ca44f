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
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Selector;
import dev.cukesight.settings.NetworkSettings;
import dev.cukesight.settings.Settings;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apiguardian.api.API;

/** An installed app on a phone of any platform. Its web views are treated like its other views. */
@API(status = INTERNAL)
public final class NativeAppDevice implements Device {
  private Set<Selector> selectors = Set.of();
  private final PhoneDriver phone;
  private final AppStateMonitor appMonitor;
  private final AppStartWaiter appStart;
  private final ScrollingScreenReader screenReader;
  private final HostHttpClient httpClient;
  private final NetworkSettings network;
  private final MaskMatches maskMatches;
  private int actions;
  private boolean driverIsShared;

  private NativeAppDevice(
      PhoneDriver phone, MaskedIds masked, NetworkSettings network, Duration timeout) {
    this.phone = phone;
    this.network = network;
    appStart = new AppStartWaiter(phone, timeout);
    maskMatches = masked.matches();
    appMonitor = new AppStateMonitor(phone);
    screenReader = new ScrollingScreenReader(phone, appMonitor, masked);
    httpClient = new HostHttpClient(phone.info());
  }

  /** Starts the phone's driver only once the settings have proved usable in an app. */
  public static Device open(String title, Settings settings, Supplier<PhoneDriver> phone) {
    MaskedIds masked = MaskedIds.of(settings, title);
    NativeAppDevice device =
        new NativeAppDevice(phone.get(), masked, settings.network(), settings.phoneTimeout());
    try {
      device.appStart.await();
      return device;
    } catch (RuntimeException | StepFailed e) {
      device.close();
      throw e;
    }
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
  public String address() {
    return DeviceInfo.APP + phone.app();
  }

  @Override
  public BrowserServices web() {
    return httpClient;
  }

  @Override
  public Screen readScreen() {
    NativeScreenLayout layout = screenReader.read();
    // What a user's own steps do with the driver can be told only from the screen.
    String mark = actions + (driverIsShared ? ":" + layout.display().hashCode() : "");
    return new Screen(
        address(),
        layout.display().box(),
        Screen.Activity.IDLE,
        mark,
        layout.elements(),
        layout.idsMatching(selectors));
  }

  @Override
  public void applySelectors(Set<Selector> others) {
    selectors = others;
  }

  @Override
  public void invalidateScreen() {
    screenReader.invalidate();
  }

  @Override
  public void expectGesture() {
    screenReader.recheckTree();
  }

  @Override
  public Screenshot screenshot() {
    return screenReader.screenshot();
  }

  @Override
  public boolean perform(Gesture gesture) {
    NativeGestures gestures = new NativeGestures(phone, screenReader, appMonitor, appStart);
    if (gesture instanceof Gesture.Inspection) {
      return gesture.accept(gestures);
    }
    // The screen may have changed since the element was found.
    screenReader.recheckTree();
    screenReader.read();
    try {
      actions++;
      httpClient.clearLastResponse();
      return gesture.accept(gestures);
    } finally {
      screenReader.afterAction();
    }
  }

  @Override
  public MaskMatches maskMatches() {
    return maskMatches;
  }

  @Override
  public List<DeviceEvent> events() {
    if (appMonitor.isHidden()) {
      return List.of(new DeviceEvent.AppNotInFront());
    }
    return screenReader.isBlackedOut() ? List.of(new DeviceEvent.BlackScreenshot()) : List.of();
  }

  @Override
  public <T> Optional<T> driver(Class<T> type) {
    driverIsShared = true;
    screenReader.stopReusing();
    return phone.driver(type);
  }

  @Override
  public void close() {
    phone.close();
  }
}
