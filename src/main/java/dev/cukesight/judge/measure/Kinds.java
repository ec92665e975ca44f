package dev.cukesight.judge.measure;

import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Layer;
import dev.cukesight.phrase.Form.Thing;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Look;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Set;

/**
 * Finds the things of a kind and label on one frame. Not recognising one does not prove that there
 * is none.
 */
final class Kinds {
  /** Of these kinds, a page can have none that is not at least suspected. */
  private static final Set<Noun> NEVER_MISSED =
      Set.of(
          Noun.TOAST,
          Noun.DIALOG,
          Noun.ALERT,
          Noun.MESSAGE,
          Noun.BUTTON,
          Noun.LINK,
          Noun.FIELD,
          Noun.TAG,
          Noun.IMAGE,
          Noun.ANY);

  private Kinds() {}

  static List<Sighting> find(Thing thing, Sheet sheet) {
    Label label = thing.label();
    List<Sighting> found =
        switch (thing.kind()) {
          case TOAST -> Floating.all(thing, Layer.Kind.TOAST, sheet);
          case DIALOG -> Floating.all(thing, Layer.Kind.DIALOG, sheet);
          case ALERT, MESSAGE -> new Messages(sheet).find(thing);
          case BUTTON, LINK, TAB -> new Clickables(sheet).find(thing.kind(), label);
          case FIELD, DROPDOWN, CHECKBOX, RADIO, SWITCH ->
              new Fields(sheet).find(thing.kind(), label);
          case TAG -> new Badges(sheet).find(label);
          case IMAGE -> new Pictures(sheet).images(label);
          case ICON -> new Pictures(sheet).icons();
          case ANY -> texts(label, sheet);
          default -> new Parts(sheet).find(thing.kind(), label);
        };
    if (!found.isEmpty() || label.isEmpty() || thing.floats()) {
      return found;
    }
    // Any box with those words in it may have been made to look like one.
    return texts(label, sheet).stream()
        .filter(text -> thing.kind().isRegion() || isWholeText(text, label))
        .map(text -> text.narrowed(Truth.UNKNOWN))
        .toList();
  }

  /** Whether finding no more than these proves that there are no more. */
  static boolean findsAll(Thing thing, List<Sighting> found) {
    if (thing.kind() == Noun.ICON) {
      return thing.looks().stream()
          .noneMatch(look -> look instanceof Look.Icon icon && !Shapes.knows(icon.shape()));
    }
    return thing.label().isEmpty()
        ? NEVER_MISSED.contains(thing.kind()) || !found.isEmpty()
        : (thing.label().isQuoted() && thing.kind() != Noun.IMAGE) || !found.isEmpty();
  }

  /** With no label, each passage. */
  static List<Sighting> texts(Label label, Sheet sheet) {
    Screen screen = sheet.screen();
    return (label.isEmpty()
            ? Passage.in(screen.elements()).stream().map(Passage::runs)
            : TextSearch.find(label.text(), screen.elements()).stream())
        .filter(runs -> runs.stream().anyMatch(screen::isInView))
        .map(runs -> Sighting.of(Noun.ANY, sheet, runs.get(0), runs, Truth.TRUE))
        .toList();
  }

  static boolean isWholeText(Sighting text, Label label) {
    return isSame(text.text(), label);
  }

  /** A longer label may or may not be what was meant. */
  static Truth hasLabel(String text, Label label) {
    return Truth.banded(label.isEmpty() || isSame(text, label), Words.contains(text, label.text()));
  }

  static boolean isSame(String text, Label label) {
    return Words.label(text).equals(Words.label(label.text()));
  }
}
