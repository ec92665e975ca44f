package dev.cukesight.studio;

import dev.cukesight.draft.PickableElement;
import dev.cukesight.draft.PickableElementFinder;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Words;
import dev.cukesight.studio.StudioPageState.FrameView;
import dev.cukesight.studio.StudioPageState.Outline;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Stream;

/** The device's latest frames. Several are kept, as the page may still show an older frame. */
final class ScreenMirror {
  private static final int FRAMES_KEPT = 12;

  private record MirroredFrame(
      Screenshot picture, List<PickableElement> elements, FrameView view) {}

  private final Deque<MirroredFrame> frames = new ConcurrentLinkedDeque<>();
  private final Set<String> textsShown = new HashSet<>();

  /** Call it on the device's thread. */
  void refresh(ScreenObserver observer) {
    Frame frame = observer.frame();
    TextPassage.in(frame.screen().elements()).forEach(passage -> textsShown.add(passage.text()));
    List<PickableElement> elements = new PickableElementFinder(new ScreenIndex(frame)).all();
    ScreenTextQuoter quoter = new ScreenTextQuoter(observer.secrets());
    List<Outline> outlines = elements.stream().map(each -> outlineOf(each, quoter)).toList();
    Screenshot picture = frame.screenshot().unreduced();
    MirroredFrame last = frames.peekFirst();
    if (last == null
        || !last.picture.isTheSameFileAs(picture)
        || !last.view.spots().equals(outlines)) {
      int number = last == null ? 1 : last.view.number() + 1;
      Box viewport = frame.screen().viewport();
      FrameView view = new FrameView(number, viewport.width(), viewport.height(), outlines);
      frames.addFirst(new MirroredFrame(picture, elements, view));
      frames.removeIf(old -> old.view.number() <= number - FRAMES_KEPT);
    }
  }

  /** Whether any frame had the text, which that frame's picture then has too. */
  boolean hasShown(String text) {
    return textsShown.stream().anyMatch(shown -> Words.contains(shown, text));
  }

  Optional<FrameView> latest() {
    return frames.stream().findFirst().map(MirroredFrame::view);
  }

  Optional<byte[]> png(int number) {
    return frame(number).findFirst().map(frame -> frame.picture.png());
  }

  Optional<PickableElement> pick(int number, String id) {
    return frame(number)
        .flatMap(frame -> frame.elements.stream())
        .filter(element -> element.id().equals(id))
        .findFirst();
  }

  private Stream<MirroredFrame> frame(int number) {
    return frames.stream().filter(frame -> frame.view.number() == number);
  }

  private static Outline outlineOf(PickableElement element, ScreenTextQuoter quoter) {
    Box box = element.box();
    String label = element.label(quoter);
    return new Outline(
        element.id(), element.kind(), label, box.x(), box.y(), box.width(), box.height());
  }
}
