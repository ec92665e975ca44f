package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.locate.Located;
import dev.cukesight.locate.Locator;
import dev.cukesight.locate.TextSearch;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Layer;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Form;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the things of a kind and label. Not recognising one is no proof that there is none. */
final class Things {
  private Things() {}

  /** Each with a certainty, which is false for one that is in the tree and cannot be seen. */
  static List<Sighting> ofKind(Form.Thing thing, View view) {
    Frame now = view.now();
    return switch (thing.kind()) {
      case TOAST -> toasts(thing, view);
      case DIALOG ->
          now.layers().stream()
              .flatMap(layer -> layer(thing, Layer.Kind.DIALOG, now, layer, false))
              .toList();
      case BUTTON -> buttons(thing.label(), now);
      case FIELD -> fields(thing.label(), now);
      case TEXT -> texts(thing.label(), now);
    };
  }

  private static List<Sighting> toasts(Form.Thing thing, View view) {
    List<View.Glimpse> gone = view.gone();
    Set<String> goneIds =
        gone.stream().map(glimpse -> glimpse.layer().surface().id()).collect(toSet());
    return Stream.concat(
            view.now().layers().stream()
                .filter(layer -> !goneIds.contains(layer.surface().id()))
                .flatMap(layer -> layer(thing, Layer.Kind.TOAST, view.now(), layer, false)),
            gone.stream()
                .flatMap(
                    glimpse ->
                        layer(thing, Layer.Kind.TOAST, glimpse.frame(), glimpse.layer(), true)))
        .toList();
  }

  private static Stream<Sighting> layer(
      Form.Thing thing, Layer.Kind kind, Frame frame, Layer layer, boolean gone) {
    boolean maybe =
        layer.kind() == Layer.Kind.UNEXPLAINED
            || (layer.kind() == Layer.Kind.INLINE && kind == Layer.Kind.TOAST);
    if (layer.kind() != kind && !maybe) {
      return Stream.empty();
    }
    Screen screen = frame.screen();
    Element surface = layer.surface();
    List<List<Element>> wording =
        thing.label().isEmpty()
            ? screen.runsIn(surface).stream().map(List::of).toList()
            : TextSearch.find(thing.label(), screen.subtree(surface));
    Truth readable =
        wording.stream().limit(20).map(runs -> frame.canRead(runs)).reduce(Truth.FALSE, Truth::or);
    // A box with unreadable text in it is still a box, unless it is covered too.
    boolean mayShow =
        thing.label().isEmpty()
            && screen.runsIn(surface).stream().anyMatch(run -> !run.is(Trait.COVERED));
    Truth certainty =
        Truth.banded(layer.kind() == kind && frame.isSteady(surface), true)
            .and(readable.or(Truth.banded(false, mayShow)));
    String name =
        layer.kind() == kind
            ? "a " + kind.name().toLowerCase(Locale.ROOT)
            : "a box that may or may not be a " + kind.name().toLowerCase(Locale.ROOT) + ",";
    return Stream.of(
        new Sighting(
            name,
            frame,
            surface,
            layer.text(),
            layer.hints(),
            certainty,
            kind == Layer.Kind.TOAST && layer.leftOver(),
            gone));
  }

  private static List<Sighting> buttons(String label, Frame frame) {
    Screen screen = frame.screen();
    List<Sighting> found = new ArrayList<>();
    for (Element element : screen.elements()) {
      if (!element.isClickable()
          || element.role() == Role.FIELD
          || element.role() == Role.TOGGLE
          || !screen.isInView(element)
          || found.stream()
              .anyMatch(
                  outer ->
                      outer.element().role() == Role.BUTTON
                          && screen.holds(outer.element(), element))) {
        continue;
      }
      boolean drawnAsOne =
          (element.is(Trait.PAINTED) || element.is(Trait.ENCLOSED))
              && element.box().height() <= 72
              && element.role() != Role.TAB
              && element.role() != Role.OPTION
              && !element.is(Trait.SELECTED);
      Truth labelled =
          label.isEmpty()
              ? Truth.TRUE
              : hasLabel(screen.labelOf(element), label)
                  .or(Truth.banded(false, isSame(element.name(), label)));
      if (labelled != Truth.FALSE) {
        Truth certainty =
            Truth.banded(element.role() == Role.BUTTON || drawnAsOne, true)
                .and(labelled)
                .and(isDrawn(element, frame));
        found.add(
            sighting(
                element.role().isControl() ? "a " + element.role().word() : "a control",
                frame,
                element,
                certainty));
      }
    }
    if (found.isEmpty() && !label.isEmpty()) {
      // Any box with those words in it may have been made to act as a button.
      texts(label, frame).stream()
          .filter(text -> isSame(text.text(), label))
          .forEach(text -> found.add(text.narrowed(Truth.UNKNOWN)));
    }
    return found;
  }

  private static List<Sighting> fields(String label, Frame frame) {
    Screen screen = frame.screen();
    Located located = new Locator(Target.of(label, Noun.FIELD), screen).toTypeInto();
    List<Sighting> found = new ArrayList<>();
    for (Element field : screen.elements()) {
      if (field.role() == Role.FIELD && screen.isInView(field)) {
        boolean named =
            label.isEmpty()
                || located.equals(new Located.Found(field))
                || isSame(field.name(), label);
        Truth labelled =
            Truth.banded(named, field.name().isEmpty() || Words.contains(field.name(), label));
        Truth drawn =
            Truth.of(!field.is(Trait.COVERED))
                .and(frame.hasMarks(field.box().grown(2)).or(Truth.UNKNOWN));
        if (labelled != Truth.FALSE) {
          found.add(sighting("a field", frame, field, labelled.and(drawn)));
        }
      }
    }
    return found;
  }

  private static List<Sighting> texts(String label, Frame frame) {
    return TextSearch.find(label, frame.screen().elements()).stream()
        .filter(runs -> runs.stream().anyMatch(frame.screen()::isInView))
        .map(
            runs ->
                new Sighting(
                    "the text",
                    frame,
                    runs.get(0),
                    new Passage(runs).text(),
                    "",
                    frame.canRead(runs),
                    frame.isLeftOver(runs.get(0)),
                    false))
        .toList();
  }

  private static Truth isDrawn(Element control, Frame frame) {
    if (control.is(Trait.COVERED)) {
      return Truth.FALSE;
    }
    List<Element> runs = frame.screen().runsIn(control);
    Truth content = runs.isEmpty() ? frame.hasMarks(control.box().grown(-3)) : frame.canRead(runs);
    return content.or(Truth.banded(false, frame.hasMarks(control.box().grown(2)) != Truth.FALSE));
  }

  private static Truth hasLabel(String text, String label) {
    return Truth.banded(isSame(text, label), Words.contains(text, label));
  }

  private static boolean isSame(String text, String label) {
    return Words.label(text).equals(Words.label(label));
  }

  private static Sighting sighting(String kind, Frame frame, Element element, Truth certainty) {
    return new Sighting(
        kind,
        frame,
        element,
        frame.screen().labelOf(element),
        element.hints(),
        certainty.and(Truth.banded(frame.isSteady(element), true)),
        false,
        false);
  }
}
