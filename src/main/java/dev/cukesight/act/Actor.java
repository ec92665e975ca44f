package dev.cukesight.act;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.locate.Located;
import dev.cukesight.locate.Locator;
import dev.cukesight.locate.TextSearch;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
            typed -> took(text, keys, typed));
    if (!took(text, keys, acted)) {
      throw new StepFailed(
          couldNot(deed),
          "the field did not take the text",
          "check that the field accepts this text.");
    }
    acted
        .after()
        .byId(acted.element().id())
        .filter(field -> isGarbled(text, field))
        .ifPresent(
            field -> {
              throw new StepUndecided(
                  couldNot(deed),
                  "the field holds " + Words.quote(field.text()) + ", which is not what was typed",
                  "check whether the field loses keystrokes. If it is meant to rewrite them, type the text as it should end up.");
            });
    return acted;
  }

  /** A field may reformat or filter what is typed, or hand it on, but it may not swallow it. */
  private static boolean took(String text, String keys, Acted typed) {
    boolean handedOn =
        !keys.isEmpty()
            && Passage.in(typed.after().elements()).size()
                > Passage.in(typed.before().elements()).size()
            && !TextSearch.find(text, typed.after().elements()).isEmpty();
    String old = typed.element().text();
    // Typing what is there already changes nothing. Of a password, only the length is known.
    boolean retyped =
        bare(old).equals(bare(text))
            || (typed.element().is(Trait.PASSWORD) && old.length() == keys.length());
    return handedOn
        || typed
            .after()
            .byId(typed.element().id())
            .map(
                field ->
                    field.text().isBlank() == keys.isBlank()
                        && (retyped || !field.text().equals(old)))
            .orElse(true);
  }

  /** Formatting, a length limit, or keeping only digits or only letters is not garbling. */
  private static boolean isGarbled(String text, Element field) {
    String typed = bare(text);
    String held = bare(field.text());
    return !field.is(Trait.PASSWORD)
        && !held.contains(typed)
        && Stream.of(typed, typed.replaceAll("\\D", ""), typed.replaceAll("\\d", ""))
            .noneMatch(kept -> kept.startsWith(held));
  }

  private static String bare(String text) {
    return Words.normalise(text).replaceAll("[^\\p{L}\\p{N}]", "");
  }

  private Acted awaitEffect(Acted acted, Predicate<Acted> effect) {
    return effect.test(acted) ? acted : observer.retry(() -> acted.until(observer.look()), effect);
  }

  private Acted perform(
      String deed, Function<Screen, Located> finder, Function<Element, Gesture> gesture) {
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      Screen before =
          observer.retry(observer::look, screen -> isReady(finder.apply(screen), screen));
      Element element = require(deed, finder.apply(before), before);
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

  private static boolean isReady(Located located, Screen screen) {
    return located instanceof Located.Found found
        ? !isDisabled(found.element(), screen)
        : located instanceof Located.Tie && screen.activity().isAtRest();
  }

  private Element require(String deed, Located located, Screen screen) {
    if (located instanceof Located.Tie tie) {
      throw new StepUndecided(
          couldNot(deed),
          tie.candidates().size()
              + " things have that label:\n"
              + tie.candidates().stream()
                  .limit(8)
                  .map(e -> describe(e, screen))
                  .collect(joining("\n")),
          "say which one, as in: I click \"label\" in the \"title\" section.");
    }
    if (located instanceof Located.Missing missing) {
      throw new StepFailed(
          couldNot(deed),
          "it could not be reached " + observer.patience() + "; " + missing.seen(),
          "check the label against the screenshot, and that the earlier steps lead here.");
    }
    Element element = ((Located.Found) located).element();
    if (isDisabled(element, screen)) {
      throw new StepFailed(
          couldNot(deed),
          "it was not enabled " + observer.patience(),
          "check that the earlier steps fill in everything that is required.");
    }
    return element;
  }

  private static boolean isDisabled(Element element, Screen screen) {
    return screen.lineage(element).anyMatch(e -> e.is(Trait.DISABLED));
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

  private String couldNot(String deed) {
    return "Could not %s on %s.".formatted(deed, observer.device().info().title());
  }
}
