package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.locate.Located;
import dev.cukesight.locate.Locator;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/** Leaves a checkbox, a switch or a dropdown as a step wants it, and confirms that it is. */
@API(status = INTERNAL)
public final class Choices {
  private final Observer observer;
  private final Actor actor;

  public Choices(Observer observer) {
    this.observer = observer;
    this.actor = new Actor(observer);
  }

  public void tick(Target target, boolean on) {
    String deed = (on ? "tick " : "untick ") + target.describe();
    Function<Screen, Located> finder = screen -> new Locator(target, screen).toTick();
    if (actor.find(deed, finder).is(Trait.SELECTED) != on) {
      confirm(
          deed,
          target,
          finder,
          actor.click(deed, finder),
          (screen, toggle) -> toggle.is(Trait.SELECTED) == on);
    }
  }

  public void select(String option, Target target) {
    String deed = "select %s from %s".formatted(Words.quote(option), target.describe());
    Function<Screen, Located> finder = screen -> new Locator(target, screen).toChooseFrom();
    Acted acted;
    if (actor.find(deed, finder).is(Trait.NATIVE_LIST)) {
      acted = actor.perform(deed, finder, list -> new Gesture.Choose(list, option));
    } else {
      Acted opened = actor.click(deed, finder);
      Target entry = new Target(option, Optional.of(Role.OPTION), Scope.ANYWHERE);
      acted =
          opened.until(actor.click(deed, screen -> new Locator(entry, screen).toClick()).after());
    }
    // A menu's button keeps its own label; a dropdown shows the choice.
    confirm(
        deed,
        target,
        finder,
        acted,
        (screen, list) ->
            (list.role() != Role.CHOOSER && list.role() != Role.FIELD)
                || Words.contains(screen.textOf(list), option));
  }

  /**
   * An app may remove a control once it is used, so only one that is still there can disagree. A
   * redrawn one is found again by its label; by its place, another could be taken for it.
   */
  private void confirm(
      String deed,
      Target target,
      Function<Screen, Located> finder,
      Acted acted,
      BiPredicate<Screen, Element> asWanted) {
    boolean labelled =
        target.ordinal() == 0 && !(target.label().isEmpty() && target.scope().title().isEmpty());
    Predicate<Screen> holds =
        screen ->
            screen
                .byId(acted.element().id())
                .or(
                    () ->
                        labelled && finder.apply(screen) instanceof Located.Found redrawn
                            ? Optional.of(redrawn.element())
                            : Optional.empty())
                .map(control -> asWanted.test(screen, control))
                .orElse(true);
    if (!holds.test(observer.retry(observer::look, holds))) {
      throw new StepFailed(
          actor.couldNot(deed),
          "the control did not change to that " + observer.patience(),
          "check that it can be changed.");
    }
  }
}
