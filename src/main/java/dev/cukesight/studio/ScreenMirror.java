package dev.cukesight.studio;

import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.KnownSecrets;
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
final class ScreenMirror {
  private static final int FRAMES_KEPT = 12;
  private static final int LONGEST_LABEL = 80;

  /** A frame, with what can be picked in it. */
  record MirroredFrame(
      int number,
      ScreenIndex screenIndex,
      Screenshot picture,
      List<PickableElement> spots,
      StudioPageState.FrameView view) {}

  record PickedElement(ScreenIndex screenIndex, PickableElement spot) {
    StepGenerator generator(ScreenTextQuoter quoter) {
      return new StepGenerator(screenIndex, quoter, spot);
    }

    /** The same thing on the screen as it is now. */
    PickedElement on(Screen screen, ScreenTextQuoter quoter) {
      ScreenIndex now = new ScreenIndex(screen);
      List<PickedElement> alike =
          new PickableElementFinder(now)
              .all().stream()
                  .filter(other -> other.text().equals(spot.text()))
                  .map(other -> new PickedElement(now, other))
                  .toList();
      return alike.stream()
          .filter(other -> other.spot.id().equals(spot.id()))
          .findFirst()
          .or(() -> alike.stream().filter(other -> isRedrawnAs(other, quoter)).findFirst())
          .orElseThrow(
              () ->
                  new CommandRefusedException(
                      "That has changed or left the screen, so nothing was done."));
    }

    /** A new element stands for an old one only in the same place, and under the same sentence. */
    private boolean isRedrawnAs(PickedElement other, ScreenTextQuoter quoter) {
      return other.spot.kind() == spot.kind()
          && other.spot.box().equals(spot.box())
          && generator(quoter)
              .tap("tap")
              .filter(step -> other.generator(quoter).tap("tap").equals(Optional.of(step)))
              .isPresent();
    }
  }

  private final Deque<MirroredFrame> frames = new ConcurrentLinkedDeque<>();
  private final Set<String> textsShown = new HashSet<>();
  private int count;

  /** On the device's thread. */
  void refresh(ScreenObserver observer) {
    Frame frame = observer.frame();
    ScreenIndex screenIndex = new ScreenIndex(frame);
    TextPassage.in(frame.screen().elements()).forEach(passage -> textsShown.add(passage.text()));
    List<PickableElement> spots = new PickableElementFinder(screenIndex).all();
    ScreenTextQuoter quoter = new ScreenTextQuoter(observer.secrets());
    List<StudioPageState.Outline> outlines =
        spots.stream().map(spot -> outlineOf(spot, frame, quoter)).toList();
    Screenshot screenshot = frame.screenshot().sharpest();
    if (latest()
        .filter(
            last ->
                last.picture().isTheSameFileAs(screenshot) && last.view().spots().equals(outlines))
        .isEmpty()) {
      Box viewport = frame.screen().viewport();
      count++;
      frames.addFirst(
          new MirroredFrame(
              count,
              screenIndex,
              screenshot,
              spots,
              new StudioPageState.FrameView(count, viewport.width(), viewport.height(), outlines)));
      if (frames.size() > FRAMES_KEPT) {
        frames.removeLast();
      }
    }
  }

  /** Whether any frame had those letters, which its picture then has too. */
  boolean hasShown(String text) {
    return textsShown.stream().anyMatch(shown -> Words.contains(shown, text));
  }

  Optional<MirroredFrame> latest() {
    return Optional.ofNullable(frames.peekFirst());
  }

  Optional<MirroredFrame> frame(int number) {
    return frames.stream().filter(still -> still.number() == number).findFirst();
  }

  PickedElement pick(int frame, String id) {
    return frame(frame)
        .flatMap(
            still ->
                still.spots().stream()
                    .filter(spot -> spot.id().equals(id))
                    .findFirst()
                    .map(spot -> new PickedElement(still.screenIndex(), spot)))
        .orElseThrow(
            () ->
                new CommandRefusedException(
                    "The screen has changed since then, so nothing was done."));
  }

  static String labelOf(PickableElement spot, Screen screen, ScreenTextQuoter quoter) {
    boolean masked =
        (spot.kind().isText() || spot.kind() == PickableElement.Kind.CONTROL)
            && screen.subtree(spot.element()).stream().anyMatch(e -> e.is(Trait.MASKED));
    return masked
        ? KnownSecrets.MASK
        : StringUtils.abbreviate(
            quoter.redacted(ScreenTextQuoter.plain(spot.text())), "…", LONGEST_LABEL);
  }

  private static StudioPageState.Outline outlineOf(
      PickableElement spot, Frame frame, ScreenTextQuoter quoter) {
    Box box = spot.box();
    return new StudioPageState.Outline(
        spot.id(),
        spot.kind(),
        labelOf(spot, frame.screen(), quoter),
        box.x(),
        box.y(),
        box.width(),
        box.height());
  }
}
