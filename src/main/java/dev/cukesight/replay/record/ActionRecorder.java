package dev.cukesight.replay.record;

import static dev.cukesight.replay.format.RecordedActionType.TYPE;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ControlFinder;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.DeclaredFunction;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.RecordingStore;
import dev.cukesight.replay.format.TextSnapshot.InputValue;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.vision.ScreenshotDiff;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apiguardian.api.API;

/** Makes a recorded action of each gesture, and keeps the pictures that the actions name. */
@API(status = INTERNAL)
public final class ActionRecorder {
  static final int LARGEST_CROP = 400;

  private final ScreenObserver observer;
  private final Map<String, Screenshot> pictures = new HashMap<>();
  private Optional<String> alertAnswer = Optional.empty();

  public ActionRecorder(ScreenObserver observer) {
    this.observer = observer;
  }

  public void answerAlertsWith(Optional<String> answer) {
    alertAnswer = answer;
  }

  public Optional<Screenshot> picture(String file) {
    return Optional.ofNullable(pictures.get(file));
  }

  /** Notes the screen before a gesture. Call the result once the gesture is done. */
  public Supplier<Recording.Step> before(Gesture gesture) {
    return gesture.accept(new GestureTranslator(this));
  }

  Supplier<Recording.Step> before(RecordedActionType action, String text, List<Element> on) {
    if (!on.isEmpty() && on.get(0).is(Trait.SCROLLED_AWAY) && !action.onlyMovesTheView()) {
      // The screenshot must show the control.
      observer.device().perform(new Gesture.Point(Action.PointerGesture.SCROLL_TO, on.get(0)));
    }
    ReplayScreen before = ReplayScreen.of(observer);
    Optional<LiveControl> control =
        on.stream()
            .findFirst()
            .flatMap(element -> before.screen().byId(element.id()))
            .map(before::at);
    return () -> {
      observer.waiter().awaitQuiet();
      ReplayScreen after = ReplayScreen.afterAction(observer);
      return new ActionStep(
          action,
          text,
          action == TYPE && isAPassword(text, on.get(0)),
          on.stream().map(element -> describe(element, before, after)).toList(),
          control.map(before::linkOf).orElse(""),
          control.map(LiveControl::declares).orElse(DeclaredFunction.NONE),
          alertAnswer.stream().toList(),
          before.snapshot(),
          after.snapshot(),
          !before.hasSameTreeAs(after),
          ScreenshotDiff.share(before.screenshot(), after.screenshot()),
          keep(before.screenshot()),
          keep(after.screenshot()));
    };
  }

  /** A backdrop takes clicks too, and is no control. */
  boolean isEmptyAt(ScreenPoint point) {
    Screen screen = observer.look();
    ControlFinder controls = new ControlFinder(new ScreenIndex(screen));
    Box spot = new Box(point.x(), point.y(), 1, 1);
    return screen.where(e -> spot.shareIn(e.box()) > 0).stream()
        .noneMatch(
            e -> e.isAny(Role.TEXT, Role.CANVAS) || (e.isClickable() && !controls.isBackdrop(e)));
  }

  DeviceInfo device() {
    return observer.device().info();
  }

  private boolean isAPassword(String text, Element field) {
    ScenarioSecrets secrets = observer.secrets();
    return secrets.isAPasswordField(field)
        && !ScenarioSecrets.isOnlyAReference(secrets.redact(text));
  }

  private RecordedControl describe(Element element, ReplayScreen before, ReplayScreen after) {
    Optional<Element> found = before.screen().byId(element.id());
    if (found.isEmpty()) {
      throw new StepUndecided(
          "This step cannot be recorded.",
          "its control was replaced while it was being done",
          "add a check that waits for the screen to finish loading.");
    }
    LiveControl control = before.at(found.get());
    boolean selected =
        after
            .screen()
            .byId(control.element().id())
            .map(toggle -> after.isSelected(toggle) == Truth.TRUE)
            .orElse(after.snapshot().values().contains(InputValue.ofToggle(control.label(), true)));
    Box box = control.box().within(before.screenshot().box());
    String crop = box.shorterSide() < 4 ? "" : keep(before.screenshot().part(box, 1, LARGEST_CROP));
    return new ControlDescriber(control, before)
        .describe(selected && control.role() == Role.TOGGLE, crop);
  }

  private String keep(Screenshot picture) {
    String file = RecordingStore.fileNameFor(picture);
    pictures.put(file, picture);
    return file;
  }
}
