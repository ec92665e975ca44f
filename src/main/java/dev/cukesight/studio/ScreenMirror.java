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
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.studio.StudioPageState.Entry;
import dev.cukesight.studio.StudioPageState.FrameView;
import dev.cukesight.studio.StudioPageState.Outline;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The device's latest frames. Several are kept, as the page may still show an older frame. */
final class ScreenMirror {
  private static final int FRAMES_KEPT = 12;

  private static final int FIELDS_KEPT = 60;

  private record MirroredFrame(
      Screenshot picture, List<PickableElement> elements, FrameView view) {}

  private final Deque<MirroredFrame> frames = new ConcurrentLinkedDeque<>();
  private final Set<String> textsShown = new HashSet<>();

  /** The latest sight of each field, the oldest first. Typing may outlast the field's frame. */
  private final Deque<PickableElement> fields = new ArrayDeque<>();

  /**
   * Call it on the device's thread.
   *
   * @param inUse the numbers of the frames that waiting commands refer to
   */
  void refresh(ScreenObserver observer, Supplier<Set<Integer>> inUse) {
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
      Set<Integer> needed = inUse.get();
      frames.removeIf(
          old -> old.view.number() <= number - FRAMES_KEPT && !needed.contains(old.view.number()));
      elements.stream().filter(PickableElement::takesAValue).forEach(this::keepField);
    }
  }

  private void keepField(PickableElement field) {
    fields.removeIf(old -> old.id().equals(field.id()));
    fields.add(field);
    if (fields.size() > FIELDS_KEPT) {
      fields.remove();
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

  Optional<String> labelOf(int number, String id) {
    return Stream.concat(frame(number), frames.stream())
        .flatMap(frame -> frame.view.spots().stream())
        .filter(spot -> spot.id().equals(id))
        .map(Outline::label)
        .findFirst();
  }

  /** Call it on the device's thread. */
  Optional<PickableElement> pick(int number, String id) {
    return Stream.concat(frame(number).flatMap(frame -> frame.elements.stream()), fields.stream())
        .filter(element -> element.id().equals(id))
        .findFirst();
  }

  private Stream<MirroredFrame> frame(int number) {
    return frames.stream().filter(frame -> frame.view.number() == number);
  }

  private static Outline outlineOf(PickableElement element, ScreenTextQuoter quoter) {
    Box box = element.box();
    String label = element.label(quoter);
    Entry entry =
        element.takesAValue()
            ? new Entry(
                element.takesAFile() ? "" : element.value(quoter),
                element.takesText() && element.isSecret(quoter),
                element.takesAFile(),
                element.element().is(Trait.FOCUSED))
            : null;
    return new Outline(
        element.id(), element.kind(), label, box.x(), box.y(), box.width(), box.height(), entry);
  }
}
