package dev.cukesight.judge.measure;

import dev.cukesight.find.Recogniser;
import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Layer;
import dev.cukesight.phrase.Form.Thing;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Look;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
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
          case BUTTON, LINK, TAB, TAG, PROGRESS -> recognised(thing.kind(), label, sheet);
          case FIELD, DROPDOWN, CHECKBOX, RADIO, SWITCH ->
              new Fields(sheet).find(thing.kind(), label);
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

  private static List<Sighting> recognised(Noun kind, Label label, Sheet sheet) {
    return new Recogniser(sheet.screenIndex())
        .matches(kind, label, sheet.inView()).stream()
            .map(
                match -> {
                  Element face =
                      kind == Noun.TAG ? faceOf(match.element(), sheet) : match.element();
                  boolean looksIt = looksLike(kind, face, !label.isEmpty(), sheet);
                  return Sighting.of(
                      kind, sheet, face, match.certainty().and(Truth.banded(looksIt, true)));
                })
            .toList();
  }

  /** The markup may name a wrapper, and not the box that is drawn. */
  private static Element faceOf(Element tag, Sheet sheet) {
    return sheet.screen().subtree(tag).stream()
        .filter(part -> sheet.hasOwnShape(part) && !sheet.screen().runsIn(part).isEmpty())
        .findFirst()
        .orElse(tag);
  }

  /** A claim is about what a person sees, who may not count what the markup does. */
  private static boolean looksLike(Noun kind, Element element, boolean labelled, Sheet sheet) {
    Recogniser recogniser = new Recogniser(sheet.screenIndex());
    boolean worded = !sheet.screen().runsIn(element).isEmpty();
    return switch (kind) {
      case BUTTON ->
          (labelled || worded || element.hints().contains("fab"))
              && !element.is(Trait.ROW)
              && recogniser.is(Noun.TAB, element) != Truth.TRUE;
      case LINK ->
          labelled
              || (worded
                  && recogniser.is(Noun.BUTTON, element) == Truth.FALSE
                  && recogniser.is(Noun.TAB, element) != Truth.TRUE);
      case TAG -> sheet.hasOwnShape(element);
      case PROGRESS -> element.box().width() > 4 * element.box().height();
      default -> true;
    };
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
    return Recogniser.reads(text.text(), label) == Truth.TRUE && !label.isEmpty();
  }
}
