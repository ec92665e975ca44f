package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import java.util.Set;
import org.apiguardian.api.API;

/** A stored screenshot, with its element tree if that is known. It takes no gestures. */
@API(status = INTERNAL)
public record StoredScreenshotDevice(Screenshot screenshot, Screen readScreen) implements Device {
  @Override
  public DeviceInfo info() {
    return new DeviceInfo("a stored picture", "", false);
  }

  @Override
  public Set<DeviceAbility> abilities() {
    return Set.of();
  }

  @Override
  public String address() {
    return "picture:";
  }

  @Override
  public BrowserServices web() {
    throw new StepUndecided(
        "A stored picture has no browser.",
        "",
        "judge the claim on its page, with cukesight.base-url set.");
  }

  @Override
  public boolean perform(Gesture gesture) {
    return false;
  }

  @Override
  public void close() {}
}
