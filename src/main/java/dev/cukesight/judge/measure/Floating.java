package dev.cukesight.judge.measure;

import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Layer;
import dev.cukesight.phrase.Form.Thing;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.stream.Stream;

/** The toasts and dialogs of a frame, with how well each can be read. */
final class Floating {
  private static final int MOST_RUNS = 20;

  private Floating() {}

  static List<Sighting> all(Thing thing, Layer.Kind kind, Sheet sheet) {
    return sheet.frame().layers().stream().flatMap(layer -> as(thing, kind, sheet, layer)).toList();
  }

  static Stream<Sighting> as(Thing thing, Layer.Kind kind, Sheet sheet, Layer layer) {
    Noun noun = kind == Layer.Kind.TOAST ? Noun.TOAST : Noun.DIALOG;
    // Not everyone would call a drawer a dialog, or an announcement in the page a toast.
    Truth ofKind =
        sheet.screenIndex().popups().is(noun, layer).and(Truth.banded(layer.kind() == kind, true));
    if (ofKind == Truth.FALSE) {
      return Stream.empty();
    }
    Frame frame = sheet.frame();
    Screen screen = sheet.screen();
    Element surface = layer.surface();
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
        new Sighting(
            noun,
            sheet,
            surface,
            screen.subtree(surface),
            layer.hints(),
            ofKind.and(Truth.of(!wording.isEmpty())),
            readable
                .or(Truth.banded(false, mayShow))
                .and(Truth.banded(frame.isSteady(surface), true)),
            kind == Layer.Kind.TOAST && layer.leftOver()
                ? Sighting.Age.LEFT_OVER
                : Sighting.Age.PRESENT));
  }
}
