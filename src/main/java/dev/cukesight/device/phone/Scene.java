package dev.cukesight.device.phone;

import static java.util.Objects.requireNonNull;

import dev.cukesight.device.Ability;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Trait;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A phone's screen as steps see it, and the scrolling that shows more of it. */
final class Scene {
  private static final int MOST_STROKES = 40;

  /** What was scrolled past may have changed since. */
  private static final Duration MEMORY = Duration.ofSeconds(3);

  private final Phone phone;
  private final MaskedIds mask;
  private final Vitals vitals;
  private final Watch watch;
  private final Identities identities = new Identities();
  private Watch.@Nullable Look look;
  private @Nullable Layout layout;
  private @Nullable Journey journey;
  private boolean pulling;
  private Instant pulledAt = Instant.MIN;
  private double home;

  Scene(Phone phone, Vitals vitals, MaskedIds mask) {
    this.phone = phone;
    this.vitals = vitals;
    this.mask = mask;
    this.watch = new Watch(phone, vitals::check);
  }

  Layout look() {
    Watch.Look before = look;
    look = watch.look();
    if (before == null || !look.display().is(before.display())) {
      layout = null;
      follow(look.display());
    }
    return latest();
  }

  /** As it was at the last look. */
  Layout latest() {
    if (look == null) {
      return look();
    }
    if (layout == null) {
      Node display = journey == null ? look.display() : journey.shownIn(look.display());
      layout = new Layout(display.with(Trait.ELSEWHERE, vitals.isHidden()), identities, mask);
    }
    return layout;
  }

  /** The one that goes with the last look. */
  Picture picture() {
    latest();
    return requireNonNull(look).picture();
  }

  private void follow(Node display) {
    Optional<Node> list = Scrollers.mainIn(display);
    if (list.isEmpty() || journey == null || (!journey.follow(list.get(), display) && !pulling)) {
      startOver(display);
    }
  }

  private void startOver(Node display) {
    journey = Scrollers.mainIn(display).map(list -> new Journey(list, display)).orElse(null);
    home = 0;
    layout = null;
  }

  /** After an action, all that was known of what is out of view is void. */
  void acted() {
    watch.touched();
    watch.distrust();
    journey = null;
  }

  void distrust() {
    watch.distrust();
    if (look != null && Instant.now().isAfter(pulledAt.plus(MEMORY))) {
      startOver(look.display());
    }
  }

  /** Shows one more stretch of what the tree leaves out. False when there is no way to. */
  boolean explore() {
    if (look()
        .display()
        .all()
        .anyMatch(node -> node.is(Trait.KEYBOARD) && node.is(Trait.INCOMPLETE))) {
      return hideKeyboard();
    }
    Journey current = journey;
    boolean advanced = current != null && current.advance(down -> pull(current, down));
    layout = null;
    return advanced;
  }

  /** Scrolls until an element shows. Empty if it has left the screen. */
  Optional<Draft> reveal(Element element) {
    for (int strokes = 0; ; strokes++) {
      Optional<Draft> draft = latest().draftOf(element);
      if (draft.filter(found -> found.traits.contains(Trait.SCROLLED_AWAY)).isEmpty()) {
        return draft;
      }
      Box box = draft.get().node.box();
      Box window = draft.get().window;
      boolean underKeys = box.bottom() > window.bottom() && showsKeyboard();
      // Only a Back key puts the keyboard away without a word to the app.
      if (underKeys && phone.abilities().contains(Ability.BACK_KEY) && hideKeyboard()) {
        continue;
      }
      double down =
          box.height() > window.height() ? window.y() - box.y() : window.centreY() - box.centreY();
      boolean inTheList = draft.get().lineage().anyMatch(outer -> outer.node.is(Trait.SCROLLS));
      if (strokes == MOST_STROKES || !inTheList || !scrollBy(down)) {
        if (draft.get().shown().height() >= Math.min(24, box.height() / 2)) {
          return draft;
        }
        throw new StepUndecided(
            "Could not bring it into view on %s.".formatted(phone.info().title()),
            underKeys ? "the keyboard lies over it" : "scrolling did not show it",
            underKeys
                ? "add the step: I hide the keyboard."
                : "scroll to it in a step of its own.");
      }
    }
  }

  void scrollBack() {
    for (int strokes = 0;
        journey != null && Math.abs(home - journey.travelled()) > 4 && strokes < MOST_STROKES;
        strokes++) {
      if (!scrollBy(home - journey.travelled())) {
        break;
      }
    }
  }

  /** Whether the last picture was black though the tree has texts. */
  boolean isBlackedOut() {
    return look != null && look.display().is(Trait.ILLEGIBLE);
  }

  boolean showsKeyboard() {
    return latest().display().all().anyMatch(node -> node.is(Trait.KEYBOARD));
  }

  private boolean hideKeyboard() {
    phone.hideKeyboard();
    acted();
    look();
    return !showsKeyboard();
  }

  /** Whether the main list moved. */
  private boolean scrollBy(double down) {
    Journey current = journey;
    if (current == null) {
      return false;
    }
    double start = current.travelled();
    pull(current, down);
    return Math.abs(current.travelled() - start) > 1;
  }

  private void pull(Journey list, double down) {
    phone.touch(list.strokeFor(down));
    watch.touched();
    pulling = true;
    try {
      look();
    } finally {
      pulling = false;
      pulledAt = Instant.now();
    }
  }
}
