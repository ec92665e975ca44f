package dev.cukesight.act;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.locate.Located;
import dev.cukesight.locate.Locator;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/** Does what a step says on one device. */
@API(status = INTERNAL)
public final class Actor {
  private static final int MOST_ATTEMPTS = 5;

  private final Observer observer;

  private final Runnable beforeTouch;

  public Actor(Observer observer) {
    this(observer, () -> {});
  }

  /** With something to do once the element is found, just before it is touched. */
  public Actor(Observer observer, Runnable beforeTouch) {
    this.observer = observer;
    this.beforeTouch = beforeTouch;
  }

  public void open(String address) {
    observer.act(
        new Gesture.Navigate(observer.device().info().resolve(observer.secrets().reveal(address))));
  }

  public Acted click(Target target) {
    return click("click " + target.describe(), screen -> new Locator(target, screen).toClick());
  }

  public Acted type(String text, Target target) {
    return type(
        "type into " + target.describe(), text, screen -> new Locator(target, screen).toTypeInto());
  }

  /** Returns what was done, in words. */
  public String point(Instruction.Manner manner, Target target) {
    String verb =
        switch (manner) {
          case DOUBLE_CLICK -> "double-click ";
          case RIGHT_CLICK -> "right-click ";
          case HOVER -> "hover over ";
          case SCROLL_TO -> "scroll to ";
        };
    boolean mustBeEnabled =
        manner == Instruction.Manner.DOUBLE_CLICK || manner == Instruction.Manner.RIGHT_CLICK;
    perform(
        verb + target.describe(),
        screen -> new Locator(target, screen).toClick(),
        element -> new Gesture.Point(manner, element),
        mustBeEnabled);
    return verb + target.describe();
  }

  /** The deed completes "Could not", in a message. */
  public Acted click(String deed, Function<Screen, Located> finder) {
    Acted acted = perform(deed, finder, Gesture.Tap::new);
    if (acted.before().lineage(acted.element()).anyMatch(Element::isClickable)) {
      return acted;
    }
    Acted later = awaitEffect(acted, Acted::changedTheScreen);
    if (!later.changedTheScreen()) {
      throw new StepUndecided(
          couldNot(deed),
          "that is plain text, not a control, and clicking it changed nothing",
          "check that the button or link is there, and use its label.");
    }
    return later;
  }

  public Acted type(String deed, String text, Function<Screen, Located> finder) {
    String keys = observer.secrets().reveal(text);
    Acted acted =
        awaitEffect(
            perform(deed, finder, field -> new Gesture.Keys(field, keys)),
            typed -> Typing.took(text, keys, typed));
    if (!Typing.took(text, keys, acted)) {
      throw new StepFailed(
          couldNot(deed),
          "the field did not take the text",
          "check that the field accepts this text.");
    }
    acted
        .after()
        .byId(acted.element().id())
        .filter(field -> Typing.isGarbled(text, field))
        .ifPresent(
            field -> {
              throw new StepUndecided(
                  couldNot(deed),
                  "the field holds " + Words.quote(field.text()) + ", which is not what was typed",
                  "check whether the field loses keystrokes. If it is meant to rewrite them, type the text as it should end up.");
            });
    return acted;
  }

  private Acted awaitEffect(Acted acted, Predicate<Acted> effect) {
    return effect.test(acted) ? acted : observer.retry(() -> acted.until(observer.look()), effect);
  }

  Element find(String deed, Function<Screen, Located> finder) {
    Screen screen = awaitReady(finder, false);
    return require(deed, finder.apply(screen), screen, false);
  }

  private Screen awaitReady(Function<Screen, Located> finder, boolean mustBeEnabled) {
    return observer.retry(
        observer::look, screen -> isReady(finder.apply(screen), screen, mustBeEnabled));
  }

  Acted perform(String deed, Function<Screen, Located> finder, Function<Element, Gesture> gesture) {
    return perform(deed, finder, gesture, true);
  }

  private Acted perform(
      String deed,
      Function<Screen, Located> finder,
      Function<Element, Gesture> gesture,
      boolean mustBeEnabled) {
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      Screen before = awaitReady(finder, mustBeEnabled);
      Element element = require(deed, finder.apply(before), before, mustBeEnabled);
      beforeTouch.run();
      Optional<Screen> after;
      try {
        after = observer.act(gesture.apply(element));
      } catch (StepFailed refused) {
        throw new StepFailed(couldNot(deed), refused.problem().seen(), refused.problem().advice());
      }
      if (after.isPresent()) {
        return new Acted(before, element, after.get());
      }
    }
    throw new StepUndecided(
        couldNot(deed),
        "the page replaced the control each time, just before it was touched",
        "add a check that waits for the page to finish loading.");
  }

  private static boolean isReady(Located located, Screen screen, boolean mustBeEnabled) {
    return located instanceof Located.Found found
        ? !(mustBeEnabled && screen.isDisabled(found.element()))
        : located instanceof Located.Tie && screen.activity().isAtRest();
  }

  private Element require(String deed, Located located, Screen screen, boolean mustBeEnabled) {
    if (located instanceof Located.Tie tie) {
      throw new StepUndecided(
          couldNot(deed),
          tie.candidates().size()
              + " things have that label:\n"
              + tie.candidates().stream()
                  .limit(8)
                  .map(e -> describe(e, screen))
                  .collect(joining("\n")),
          "say which one, as in: I click \"label\" in the \"title\" section, next to \"text\", or the first \"label\".");
    }
    if (located instanceof Located.Missing missing) {
      throw new StepFailed(
          couldNot(deed),
          "it could not be reached " + observer.patience() + "; " + missing.seen(),
          "check the label against the screenshot, and that the earlier steps lead here.");
    }
    Element element = ((Located.Found) located).element();
    if (mustBeEnabled && screen.isDisabled(element)) {
      throw new StepFailed(
          couldNot(deed),
          "it was not enabled " + observer.patience(),
          "check that the earlier steps fill in everything that is required.");
    }
    return element;
  }

  private static String describe(Element element, Screen screen) {
    String where =
        screen
            .lineage(element)
            .filter(e -> e.role() == Role.SECTION)
            .findFirst()
            .flatMap(section -> Passage.in(screen.runsIn(section)).stream().findFirst())
            .map(title -> " in " + Words.quote(title.text()))
            .or(
                () ->
                    screen.elements().subList(0, element.index()).stream()
                        .filter(e -> e.role() == Role.HEADING)
                        .reduce((first, second) -> second)
                        .map(heading -> " under " + Words.quote(screen.textOf(heading))))
            .orElse("");
    return "the %s%s (%s)".formatted(element.role().word(), where, element.box());
  }

  String couldNot(String deed) {
    return "Could not %s on %s.".formatted(deed, observer.device().info().title());
  }
}
