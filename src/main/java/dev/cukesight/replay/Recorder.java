package dev.cukesight.replay;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.act.Acted;
import dev.cukesight.act.Actor;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.locate.Input;
import dev.cukesight.locate.Survey;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.Secrets;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Notes down a scenario's steps as they pass. */
@API(status = INTERNAL)
public final class Recorder {
  private final String name;
  private final Observer observer;
  private final String start;
  private final List<Recording.Step> steps = new ArrayList<>();
  private final Map<String, Picture> pictures = new HashMap<>();

  /** The start is the address on the screen, or empty if none is open yet. */
  public Recorder(String name, Observer observer, String start) {
    this.name = name;
    this.observer = observer;
    this.start = observer.device().info().relativise(start);
  }

  /**
   * The stored format has no place for other actions, or for other ways of saying which control.
   */
  public static boolean canRecord(Action action) {
    Predicate<Target> byLabel =
        target ->
            !target.label().isEmpty()
                && target.ordinal() == 0
                && target.noun() != Noun.ICON
                && target
                    .scope()
                    .map(Scope::place)
                    .map(
                        place ->
                            place.scope().isEmpty()
                                && place.ordinal() == 0
                                && (place.noun() == Noun.DIALOG || isASection(place)))
                    .orElse(true);
    return action instanceof Action.Open
        || (action instanceof Action.Click click && byLabel.test(click.target()))
        || (action instanceof Action.Type type && byLabel.test(type.target()));
  }

  private static boolean isASection(Target place) {
    return Set.of(Noun.SECTION, Noun.CARD, Noun.FORM).contains(place.noun())
        && !place.label().isEmpty();
  }

  public void opened(String address) {
    add(new Recording.Open(observer.device().info().relativise(address)));
  }

  public void asked(Sentence sentence) {
    add(new Recording.Ask(sentence.text(), sentence.table(), sentence.docString()));
  }

  /** Runs a click, or the typing of a text, and notes what it did to the screen. */
  public Acted touch(
      Target target, Optional<String> typed, Actor actor, Function<Actor, Acted> action) {
    List<View> before = new ArrayList<>();
    Acted acted = action.apply(actor.pausingFor(() -> before.add(observer.view())));
    View justBefore = before.get(before.size() - 1);
    observer.awaitQuiet();
    View after = observer.view();
    Picture picture = justBefore.now().picture();
    String file = picture.digest().substring(0, 16) + ".png";
    pictures.put(file, picture);
    boolean withheld =
        observer.secrets().isAPasswordField(acted.element())
            && typed
                .map(observer.secrets()::redact)
                .filter(text -> !Secrets.isOnlyAReference(text))
                .isPresent();
    add(
        new Recording.Touch(
            typed.isPresent() ? Recording.Action.TYPE : Recording.Action.CLICK,
            typed.orElse(""),
            withheld,
            control(target, acted, after.now().screen()),
            Snapshots.of(justBefore.now().screen()),
            Snapshots.of(after),
            acted.until(after.now().screen()).changedTheScreen(),
            file));
    return acted;
  }

  public Script stop() {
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

  private static Recording.Control control(Target target, Acted acted, Screen after) {
    Element element = acted.element();
    Box box = element.box();
    Box viewport = acted.before().viewport();
    List<Double> position =
        Stream.of(
                box.x() / viewport.width(),
                box.y() / viewport.height(),
                box.width() / viewport.width(),
                box.height() / viewport.height())
            .map(share -> Math.round(share * 1000) / 1000.0)
            .toList();
    String shown =
        new Survey(acted.before())
            .inputs()
            .at(element)
            .map(Input::label)
            .orElseGet(() -> acted.before().labelOf(element));
    return new Recording.Control(
        target.label().isQuoted() || shown.isEmpty() ? target.label().text() : shown,
        element.name(),
        element.role().word(),
        target
            .scope()
            .map(Scope::place)
            .filter(Recorder::isASection)
            .map(section -> section.label().text())
            .orElse(""),
        position,
        after.byId(element.id()).filter(now -> now.is(Trait.SELECTED)).isPresent());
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
