package dev.cukesight.device.still;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.ThreadUtils;
import org.apiguardian.api.API;

/** A stored picture, with its element tree if that is known. It can only be looked at. */
@API(status = INTERNAL)
public record StoredScreenshotDevice(Screenshot screenshot, Screen readScreen) implements Device {
  @Override
  public DeviceInfo info() {
    return new DeviceInfo("a stored picture", "", false);
  }

  @Override
  public String address() {
    return "picture:";
  }

  @Override
  public String title() {
    throw cannot("has no title");
  }

  @Override
  public void answerAlerts(Optional<String> answer) {
    throw cannot("raises no alert");
  }

  @Override
  public BrowserServices web() {
    throw cannot("has no browser");
  }

  @Override
  public Set<DeviceAbility> abilities() {
    return Set.of();
  }

  @Override
  public boolean isBlank() {
    return false;
  }

  @Override
  public boolean perform(Gesture gesture) {
    return false;
  }

  @Override
  public void idle(Duration time) {
    ThreadUtils.sleepQuietly(time);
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

  private static StepUndecided cannot(String what) {
    return new StepUndecided(
        "A stored picture " + what + ".",
        "",
        "judge the claim on its page, with cukesight.base-url set.");
  }
}
