package dev.cukesight.judge.measure;

import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Overlay;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.stream.Stream;

/** The toasts and dialogs of a frame, with how well each can be read. */
final class VisibleOverlays {
  private static final int MOST_RUNS = 20;

  private VisibleOverlays() {}

  static List<VisibleMatch> all(Target thing, Overlay.Kind kind, MeasuredFrame measuredFrame) {
    return measuredFrame.frame().overlays().stream()
        .flatMap(overlay -> as(thing, kind, measuredFrame, overlay))
        .toList();
  }

  static Stream<VisibleMatch> as(
      Target thing, Overlay.Kind kind, MeasuredFrame measuredFrame, Overlay overlay) {
    ElementKind noun = kind == Overlay.Kind.TOAST ? ElementKind.TOAST : ElementKind.DIALOG;
    // Not everyone would call a drawer a dialog, or an announcement in the page a toast.
    Truth ofKind =
        measuredFrame
            .screenIndex()
            .overlayFinder()
            .is(noun, overlay)
            .and(Truth.fromBounds(overlay.kind() == kind, true));
    if (ofKind == Truth.FALSE) {
      return Stream.empty();
    }
    Frame frame = measuredFrame.frame();
    Screen screen = measuredFrame.screen();
    Element surface = overlay.surface();
    List<List<Element>> wording =
        thing.label().isEmpty()
            ? screen.runsIn(surface).stream().map(List::of).toList()
            : TextSearch.find(thing.label().text(), screen.subtree(surface));
    Truth readable =
        wording.stream().limit(MOST_RUNS).map(frame::canRead).reduce(Truth.FALSE, Truth::or);
    // A box with unreadable text in it is still a box, unless it is covered too.
    boolean mayShow =
        thing.label().isEmpty()
            && screen.runsIn(surface).stream().anyMatch(run -> !run.is(Trait.COVERED));
    return Stream.of(
        new VisibleMatch(
            noun,
            measuredFrame,
            surface,
            screen.subtree(surface),
            overlay.hints(),
            ofKind.and(Truth.of(!wording.isEmpty())),
            readable
                .or(Truth.fromBounds(false, mayShow))
                .and(Truth.fromBounds(frame.isSteady(surface), true)),
            kind == Overlay.Kind.TOAST && overlay.leftOver()
                ? VisibleMatch.Age.LEFT_OVER
                : VisibleMatch.Age.PRESENT));
  }
}
