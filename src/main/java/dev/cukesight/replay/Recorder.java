package dev.cukesight.replay;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ElementStateReader;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.record.ControlDescriber;
import dev.cukesight.replay.record.RecordedGesture;
import dev.cukesight.replay.record.RepaintMeter;
import dev.cukesight.replay.verify.VisualEffectCheck;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;

/** Notes down all that is done to a device, gesture by gesture, and the checks that pass. */
@API(status = INTERNAL)
public final class Recorder {
  private static final int LARGEST_CROP = 400;

  private final String name;
  private final ScreenObserver observer;
  private final String start;
  private final List<Recording.Step> steps = new ArrayList<>();
  private final Map<String, Screenshot> pictures = new HashMap<>();
  private Optional<String> alertAnswer = Optional.empty();

  /** The start is the address on the screen, or empty if none is open yet. */
  public Recorder(String name, ScreenObserver observer, String start) {
    this.name = name;
    this.observer = observer;
    this.start = observer.device().info().relativise(start);
    observer.setListener(Optional.of(this::expect));
  }

  public void checked(Sentence sentence) {
    add(new Recording.Ask(sentence.text(), sentence.table(), sentence.docString()));
  }

  public void waited(Duration time) {
    add(new Recording.Wait(time.toMillis()));
  }

  /** How native alerts are answered from now on. */
  public void answering(Optional<String> answer) {
    alertAnswer = answer;
  }

  public RecordingBundle stop() {
    observer.setListener(Optional.empty());
    if (steps.isEmpty()) {
      throw new StepUndecided(
          "The recording %s is empty.".formatted(Words.quote(name)),
          "",
          "put steps between its start and its end.");
    }
    DeviceInfo device = observer.device().info();
    return new RecordingBundle(
        new Recording(name, device.name(), device.emulated(), start, List.copyOf(steps)),
        file -> Optional.ofNullable(pictures.get(file)));
  }

  private Runnable expect(Gesture gesture) {
    if (gesture instanceof Gesture.Navigate open) {
      DeviceInfo device = observer.device().info();
      return () ->
          add(
              new Recording.Open(
                  device.relativise(
                      device.baseUrl().isEmpty() ? open.url() : device.resolve(open.url()))));
    }
    RecordedGesture recorded = RecordedGesture.of(gesture);
    // The picture must show the control.
    recorded.on().stream()
        .limit(1)
        .filter(element -> element.is(Trait.SCROLLED_AWAY) && !recorded.deed().onlyMovesTheView())
        .forEach(
            element ->
                observer
                    .device()
                    .perform(new Gesture.Point(Action.PointerGesture.SCROLL_TO, element)));
    ReplayScreen before = new ReplayScreen(observer.observe().withoutHistory());
    return () -> {
      observer.awaitQuiet();
      add(touch(recorded, before, new ReplayScreen(observer.observe())));
    };
  }

  private Recording.ActionStep touch(
      RecordedGesture recorded, ReplayScreen before, ReplayScreen after) {
    ScenarioSecrets secrets = observer.secrets();
    boolean withheld =
        recorded.deed() == RecordedActionType.TYPE
            && secrets.isAPasswordField(recorded.on().get(0))
            && !ScenarioSecrets.isOnlyAReference(secrets.redact(recorded.text()));
    return new Recording.ActionStep(
        recorded.deed(),
        recorded.text(),
        withheld,
        recorded.on().stream().map(element -> control(element, before, after)).toList(),
        alertAnswer.stream().toList(),
        before.snapshot(),
        after.snapshot(),
        !VisualEffectCheck.hasTheSameTree(before, after),
        RepaintMeter.share(before.picture(), after.picture()),
        kept(before.picture()));
  }

  private RecordedControl control(Element element, ReplayScreen before, ReplayScreen after) {
    LiveControl touched =
        before
            .screen()
            .byId(element.id())
            .map(before::at)
            .orElseThrow(
                () ->
                    new StepUndecided(
                        "This step cannot be recorded.",
                        "its control was replaced while it was being done",
                        "add a check that waits for the screen to finish loading."));
    Box box = touched.box().within(before.picture().box());
    boolean selected =
        after
            .screen()
            .byId(touched.element().id())
            .map(now -> new ElementStateReader(after.screenIndex()).isSelected(now) == Truth.TRUE)
            .orElseGet(
                () ->
                    after
                        .snapshot()
                        .values()
                        .contains(new TextSnapshot.InputValue(touched.label(), "on")));
    return ControlDescriber.of(touched, before)
        .ending(
            selected && touched.role() == Role.TOGGLE,
            Math.min(box.width(), box.height()) < 4
                ? ""
                : kept(before.picture().part(box, 1, LARGEST_CROP)));
  }

  private String kept(Screenshot screenshot) {
    String file = screenshot.digest().substring(0, 16) + ".png";
    pictures.put(file, screenshot);
    return file;
  }

  private void add(Recording.Step step) {
    if (steps.size() == Recording.MOST_STEPS) {
      throw new StepUndecided(
          "The recording is too long.",
          "the limit is %d steps".formatted(Recording.MOST_STEPS),
          "split it into several.");
    }
    steps.add(step);
  }
}
