package dev.cukesight.support;

import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Serves captured screens, on a clock that moves only while it idles. Each gesture on an element
 * moves it on to the next screen, and the last screen stays.
 */
public final class FakeDevice implements Device {
  private static final int WIDEST_PHONE = 500;

  private final List<Capture> captures;
  private final List<Gesture> gestures = new ArrayList<>();
  private Instant now = Instant.now();

  public FakeDevice(List<Capture> captures) {
    this.captures = List.copyOf(captures);
  }

  /** Those that were aimed at an element, in order. */
  public List<Gesture> gestures() {
    return List.copyOf(gestures);
  }

  private Capture current() {
    return captures.get(Math.min(gestures.size(), captures.size() - 1));
  }

  @Override
  public DeviceInfo info() {
    return new DeviceInfo(
        "a fake device", Capture.BASE_URL, readScreen().viewport().width() <= WIDEST_PHONE);
  }

  @Override
  public Set<DeviceAbility> abilities() {
    return Set.of(DeviceAbility.HOVER, DeviceAbility.PAGES);
  }

  @Override
  public boolean isBlank() {
    return false;
  }

  @Override
  public String address() {
    return readScreen().address();
  }

  @Override
  public String title() {
    return current().title();
  }

  @Override
  public void answerAlerts(Optional<String> answer) {}

  /** It has no stubs, responses, errors or downloads to list, and does nothing else. */
  @Override
  public BrowserServices web() {
    return (BrowserServices)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {BrowserServices.class},
            (web, method, arguments) -> {
              if (method.getReturnType() == List.class) {
                return List.of();
              }
              if (method.getReturnType() == Optional.class) {
                return Optional.empty();
              }
              throw DeviceAbility.STUBS.unsupportedOn(info());
            });
  }

  @Override
  public Screen readScreen() {
    return current().screen();
  }

  @Override
  public Screenshot screenshot() {
    return current().screenshot();
  }

  @Override
  public boolean perform(Gesture gesture) {
    gesture.target().ifPresent(element -> gestures.add(gesture));
    return !(gesture instanceof Gesture.LoadMoreRows || gesture instanceof Gesture.ScrollThrough);
  }

  @Override
  public void idle(Duration time) {
    now = now.plus(time);
  }

  @Override
  public InstantSource clock() {
    return () -> now;
  }

  @Override
  public List<DeviceEvent> events() {
    return List.of();
  }

  @Override
  public <T> Optional<T> driver(Class<T> type) {
    return Optional.empty();
  }

  @Override
  public void close() {}
}
