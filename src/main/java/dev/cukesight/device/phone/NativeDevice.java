package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Ability;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.MaskMatches;
import dev.cukesight.device.Notice;
import dev.cukesight.device.Requests;
import dev.cukesight.device.Web;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Screen;
import dev.cukesight.settings.Network;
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
public final class NativeDevice implements Device {
  private final Phone phone;
  private final Vitals vitals;
  private final Scene scene;
  private final Requests requests;
  private final Network network;
  private final MaskMatches maskMatches;
  private int inputs;
  private boolean driverIsLent;

  private NativeDevice(Phone phone, MaskedIds masked, Network network) {
    this.phone = phone;
    this.network = network;
    maskMatches = masked.matches();
    vitals = new Vitals(phone);
    scene = new Scene(phone, vitals, masked);
    requests = new Requests(phone.info());
  }

  /** The phone is asked for only once the settings have proved usable in an app. */
  public static Device open(String title, Settings settings, Supplier<Phone> phone) {
    MaskedIds masked = MaskedIds.of(settings, title);
    return new NativeDevice(phone.get(), masked, settings.network());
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
  public Set<Ability> abilities() {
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
    throw Ability.PAGES.refusalOn(info());
  }

  /** An app's alert waits on the screen, for a step to answer it. */
  @Override
  public void answerAlerts(Optional<String> answer) {}

  @Override
  public Web web() {
    return requests;
  }

  @Override
  public Screen observe() {
    Layout layout = scene.look();
    // What a user's own glue does with the driver can be told only from the screen.
    String mark = inputs + (driverIsLent ? ":" + layout.display().hashCode() : "");
    return new Screen(
        address(), layout.display().box(), Screen.Activity.IDLE, mark, layout.elements());
  }

  @Override
  public void lookAfresh() {
    scene.distrust();
  }

  @Override
  public Picture screenshot() {
    return scene.picture();
  }

  @Override
  public boolean perform(Gesture gesture) {
    if (gesture instanceof Gesture.Explore) {
      return scene.explore();
    } else if (gesture instanceof Gesture.Reveal reveal) {
      return scene.reveal(reveal.element()).isPresent();
    } else if (gesture instanceof Gesture.ScrollBack) {
      scene.scrollBack();
      return true;
    } else if (gesture instanceof Gesture.Hold hold) {
      return scene.look().draftOf(hold.element()).isPresent();
    }
    // The screen may have moved on since the element was found.
    scene.look();
    try {
      inputs++;
      requests.forget();
      return act(gesture, new Thumb(phone, scene));
    } finally {
      scene.acted();
    }
  }

  private boolean act(Gesture gesture, Thumb thumb) {
    if (gesture instanceof Gesture.Tap tap) {
      return thumb.tap(tap.element());
    } else if (gesture instanceof Gesture.Keys keys) {
      return thumb.type(keys);
    } else if (gesture instanceof Gesture.Point point) {
      return thumb.point(point);
    } else if (gesture instanceof Gesture.Press press) {
      return thumb.press(press);
    } else if (gesture instanceof Gesture.Choose choose) {
      return thumb.adjust(choose.list(), choose.option());
    } else if (gesture instanceof Gesture.Slide slide) {
      return thumb.adjust(
          slide.slider(), BigDecimal.valueOf(slide.value()).stripTrailingZeros().toPlainString());
    } else if (gesture instanceof Gesture.Drag drag) {
      return thumb.drag(drag);
    } else if (gesture instanceof Gesture.Swipe swipe) {
      return thumb.swipe(swipe);
    } else if (gesture instanceof Gesture.Scroll scroll) {
      return thumb.scroll(scroll);
    } else if (gesture instanceof Gesture.Touch touch) {
      phone.touch(touch.stroke());
    } else if (gesture instanceof Gesture.DoubleTouch twice) {
      phone.doubleTap(twice.spot());
    } else if (gesture.equals(new Gesture.Browse(Action.Browse.GO_BACK))) {
      thumb.goBack();
    } else if (gesture instanceof Gesture.Navigate link) {
      vitals.after(Action.App.OPEN_THE_APP);
      phone.openLink(link.url());
    } else if (gesture instanceof Gesture.App app) {
      vitals.after(app.what());
      phone.control(app.what());
    } else if (gesture instanceof Gesture.Rotate rotate) {
      phone.rotate(rotate.to());
    } else if (gesture instanceof Gesture.HideKeyboard) {
      phone.hideKeyboard();
    } else {
      throw gesture.needs().orElseThrow().refusalOn(info());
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
  public List<Notice> notices() {
    return vitals.isHidden()
        ? List.of(new Notice.Elsewhere())
        : scene.isBlackedOut() ? List.of(new Notice.BlackPicture()) : List.of();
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
