package dev.cukesight.replay;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.States;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.Secrets;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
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
  private final Observer observer;
  private final String start;
  private final List<Recording.Step> steps = new ArrayList<>();
  private final Map<String, Picture> pictures = new HashMap<>();
  private Optional<String> alertAnswer = Optional.empty();

  /** The start is the address on the screen, or empty if none is open yet. */
  public Recorder(String name, Observer observer, String start) {
    this.name = name;
    this.observer = observer;
    this.start = observer.device().info().relativise(start);
    observer.callWitness(Optional.of(this::expect));
  }

  public void asked(Sentence sentence) {
    add(new Recording.Ask(sentence.text(), sentence.table(), sentence.docString()));
  }

  public void waited(Duration time) {
    add(new Recording.Wait(time.toMillis()));
  }

  /** How native alerts are answered from now on. */
  public void answering(Optional<String> answer) {
    alertAnswer = answer;
  }

  public Script stop() {
    observer.callWitness(Optional.empty());
    if (steps.isEmpty()) {
      throw new StepUndecided(
          "The recording %s is empty.".formatted(Words.quote(name)),
          "",
          "put steps between its start and its end.");
    }
    DeviceInfo device = observer.device().info();
    return new Script(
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
    Move move = Move.of(gesture);
    // The picture must show the control.
    move.on().stream()
        .limit(1)
        .filter(element -> element.is(Trait.SCROLLED_AWAY) && !move.deed().onlyMovesTheView())
        .forEach(
            element ->
                observer.device().perform(new Gesture.Point(Action.Manner.SCROLL_TO, element)));
    Outlook before = new Outlook(observer.view().withoutThePast());
    return () -> {
      observer.awaitQuiet();
      add(touch(move, before, new Outlook(observer.view())));
    };
  }

  private Recording.Touch touch(Move move, Outlook before, Outlook after) {
    Secrets secrets = observer.secrets();
    boolean withheld =
        move.deed() == Deed.TYPE
            && secrets.isAPasswordField(move.on().get(0))
            && !Secrets.isOnlyAReference(secrets.redact(move.text()));
    return new Recording.Touch(
        move.deed(),
        move.text(),
        withheld,
        move.on().stream().map(element -> control(element, before, after)).toList(),
        alertAnswer.stream().toList(),
        before.snapshot(),
        after.snapshot(),
        !Looks.hasTheSameTree(before, after),
        Repaint.share(before.picture(), after.picture()),
        kept(before.picture()));
  }

  private Control control(Element element, Outlook before, Outlook after) {
    Touchable touched =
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
            .map(now -> new States(after.screenIndex()).isSelected(now) == Truth.TRUE)
            .orElseGet(
                () -> after.snapshot().values().contains(new Snapshot.Held(touched.label(), "on")));
    return Controls.of(touched, before)
        .ending(
            selected && touched.role() == Role.TOGGLE,
            Math.min(box.width(), box.height()) < 4
                ? ""
                : kept(before.picture().part(box, 1, LARGEST_CROP)));
  }

  private String kept(Picture picture) {
    String file = picture.digest().substring(0, 16) + ".png";
    pictures.put(file, picture);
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
