package dev.cukesight.studio;

import dev.cukesight.find.Literals;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.KnownSecrets;
import dev.cukesight.observe.Observer;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.apache.commons.lang3.StringUtils;

/**
 * The device's latest frames. A pick names its frame, as the person may be looking at an older one.
 */
final class Mirror {
  private static final int FRAMES_KEPT = 12;
  private static final int LONGEST_LABEL = 80;

  /** A frame, with what can be picked in it. */
  record Still(
      int number, ScreenIndex screenIndex, Picture picture, List<Spot> spots, Page.Frame view) {}

  record Pick(ScreenIndex screenIndex, Spot spot) {
    Wording wording(Literals literals) {
      return new Wording(screenIndex, literals, spot);
    }

    /** The same thing on the screen as it is now. */
    Pick on(Screen screen, Literals literals) {
      ScreenIndex now = new ScreenIndex(screen);
      List<Pick> alike =
          new Spots(now)
              .all().stream()
                  .filter(other -> other.text().equals(spot.text()))
                  .map(other -> new Pick(now, other))
                  .toList();
      return alike.stream()
          .filter(other -> other.spot.id().equals(spot.id()))
          .findFirst()
          .or(() -> alike.stream().filter(other -> isRedrawnAs(other, literals)).findFirst())
          .orElseThrow(
              () -> new Refusal("That has changed or left the screen, so nothing was done."));
    }

    /** A new element stands for an old one only in the same place, and under the same sentence. */
    private boolean isRedrawnAs(Pick other, Literals literals) {
      return other.spot.kind() == spot.kind()
          && other.spot.box().equals(spot.box())
          && wording(literals)
              .tap("tap")
              .filter(step -> other.wording(literals).tap("tap").equals(Optional.of(step)))
              .isPresent();
    }
  }

  private final Deque<Still> stills = new ConcurrentLinkedDeque<>();
  private final Set<String> textsShown = new HashSet<>();
  private int count;

  /** On the device's thread. */
  void refresh(Observer observer) {
    Frame frame = observer.frame();
    ScreenIndex screenIndex = new ScreenIndex(frame);
    Passage.in(frame.screen().elements()).forEach(passage -> textsShown.add(passage.text()));
    List<Spot> spots = new Spots(screenIndex).all();
    Literals literals = new Literals(observer.secrets());
    List<Page.Outline> outlines =
        spots.stream().map(spot -> outlineOf(spot, frame, literals)).toList();
    Picture picture = frame.picture().sharpest();
    if (latest()
        .filter(
            last -> last.picture().isTheSameFileAs(picture) && last.view().spots().equals(outlines))
        .isEmpty()) {
      Box viewport = frame.screen().viewport();
      count++;
      stills.addFirst(
          new Still(
              count,
              screenIndex,
              picture,
              spots,
              new Page.Frame(count, viewport.width(), viewport.height(), outlines)));
      if (stills.size() > FRAMES_KEPT) {
        stills.removeLast();
      }
    }
  }

  /** Whether any frame had those letters, which its picture then has too. */
  boolean hasShown(String text) {
    return textsShown.stream().anyMatch(shown -> Words.contains(shown, text));
  }

  Optional<Still> latest() {
    return Optional.ofNullable(stills.peekFirst());
  }

  Optional<Still> still(int number) {
    return stills.stream().filter(still -> still.number() == number).findFirst();
  }

  Pick pick(int frame, String id) {
    return still(frame)
        .flatMap(
            still ->
                still.spots().stream()
                    .filter(spot -> spot.id().equals(id))
                    .findFirst()
                    .map(spot -> new Pick(still.screenIndex(), spot)))
        .orElseThrow(() -> new Refusal("The screen has changed since then, so nothing was done."));
  }

  static String labelOf(Spot spot, Screen screen, Literals literals) {
    boolean masked =
        (spot.kind().isText() || spot.kind() == Spot.Kind.CONTROL)
            && screen.subtree(spot.element()).stream().anyMatch(e -> e.is(Trait.MASKED));
    return masked
        ? KnownSecrets.MASK
        : StringUtils.abbreviate(
            literals.redacted(Literals.plain(spot.text())), "…", LONGEST_LABEL);
  }

  private static Page.Outline outlineOf(Spot spot, Frame frame, Literals literals) {
    Box box = spot.box();
    return new Page.Outline(
        spot.id(),
        spot.kind(),
        labelOf(spot, frame.screen(), literals),
        box.x(),
        box.y(),
        box.width(),
        box.height());
  }
}
