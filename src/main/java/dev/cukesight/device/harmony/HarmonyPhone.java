package dev.cukesight.device.harmony;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.device.phone.PhoneDriver;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** One HarmonyOS phone and the app on it, for one scenario. */
record HarmonyPhone(DeviceInfo info, UiTestTool uiTest, HarmonyAppControl bundle)
    implements PhoneDriver {
  @Override
  public Set<DeviceAbility> abilities() {
    return Set.of(DeviceAbility.APP, DeviceAbility.KEYBOARD, DeviceAbility.BACK_KEY);
  }

  @Override
  public String app() {
    return bundle.name();
  }

  @Override
  public List<NativeNode> windows() {
    return uiTest.windows();
  }

  @Override
  public Screenshot screenshot() {
    return uiTest.screenshot();
  }

  @Override
  public void touch(TouchStroke stroke) {
    uiTest.touch(stroke);
  }

  @Override
  public void doubleTap(ScreenPoint spot) {
    uiTest.doubleTap(spot);
  }

  @Override
  public Optional<Box> focus() {
    return Optional.empty();
  }

  @Override
  public void replaceText(NativeNode field, String text) {
    if (!field.text().isEmpty()) {
      empty();
    }
    if (!text.isEmpty()) {
      uiTest.type(text, ScreenPoint.middleOf(field.box()));
    }
  }

  /**
   * A keyboard may keep Ctrl+A to itself, and the new text would then join the old. What no key
   * removes, such as a dialling code, is the app's.
   */
  private void empty() {
    uiTest.press("Control+a");
    uiTest.press("Backspace");
    int before = Integer.MAX_VALUE;
    for (int left = lettersLeft(); left > 0 && left < before; left = lettersLeft()) {
      before = left;
      uiTest.press("Delete");
      uiTest.press("End");
      IntStream.range(0, left).forEach(letter -> uiTest.press("Backspace"));
    }
  }

  private int lettersLeft() {
    return windows().stream()
        .flatMap(NativeNode::all)
        .filter(node -> node.role() == Role.FIELD && node.is(Trait.FOCUSED))
        .mapToInt(field -> field.text().length())
        .sum();
  }

  @Override
  public void press(String key) {
    uiTest.press(key);
  }

  @Override
  public void hideKeyboard() {
    uiTest.press("GoBack");
  }

  @Override
  public void adjust(NativeNode control, String value) {
    new SliderAndPickerSetter(uiTest, control).turnTo(value);
  }

  @Override
  public void control(Action.App what) {
    switch (what) {
      case OPEN_THE_APP -> bundle.start();
      case CLOSE_THE_APP -> bundle.stop();
      case RESTART_THE_APP -> {
        bundle.stop();
        bundle.start();
      }
      case RESET_THE_APP -> {
        bundle.stop();
        bundle.clearData();
        bundle.start();
      }
      case LEAVE_THE_APP -> {
        uiTest.press("GoHome");
        bundle.await("Could not leave %s.".formatted(app()), AppState.BEHIND);
      }
    }
  }

  @Override
  public void openLink(String url) {
    bundle.open(url);
  }

  @Override
  public void rotate(Action.Rotate to) {
    throw DeviceAbility.ROTATION.unsupportedOn(info);
  }

  @Override
  public AppState appState() {
    return bundle.state();
  }

  @Override
  public <T> Optional<T> driver(Class<T> type) {
    return Optional.empty();
  }

  /** Nothing is held between commands, and the next scenario resets the app. */
  @Override
  public void close() {}
}
