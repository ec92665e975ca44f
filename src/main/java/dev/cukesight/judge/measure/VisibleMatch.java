package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.ColourHistogram;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Something on a frame that may be the thing that a claim is about.
 *
 * @param parts the element and what belongs to it
 * @param identity that it is of the kind and has the label
 * @param drawn that a person can make it out
 */
record VisibleMatch(
    ElementKind kind,
    MeasuredFrame measuredFrame,
    Element element,
    List<Element> parts,
    String hints,
    Truth identity,
    Truth drawn,
    Age age) {
  enum Age {
    PRESENT,
    /** It was there before the last action, and so says nothing of it. */
    LEFT_OVER,
    /** It has left the screen since its frame was taken. */
    GONE
  }

  static VisibleMatch of(
      ElementKind kind, MeasuredFrame measuredFrame, Element element, Truth identity) {
    return of(kind, measuredFrame, element, measuredFrame.screen().subtree(element), identity);
  }

  static VisibleMatch of(
      ElementKind kind,
      MeasuredFrame measuredFrame,
      Element element,
      List<Element> parts,
      Truth identity) {
    return new VisibleMatch(
        kind,
        measuredFrame,
        element,
        parts,
        element.hints(),
        identity,
        measuredFrame.isDrawn(element, parts),
        measuredFrame.frame().isInStaleToast(element) ? Age.LEFT_OVER : Age.PRESENT);
  }

  Frame frame() {
    return measuredFrame.frame();
  }

  Truth certainty() {
    return identity.and(drawn);
  }

  boolean leftOver() {
    return age == Age.LEFT_OVER;
  }

  boolean isBareText() {
    return element.role() == Role.TEXT;
  }

  List<Element> runs() {
    return parts.stream().filter(e -> e.role() == Role.TEXT).toList();
  }

  String text() {
    return runs().isEmpty() ? element.name() : new TextPassage(runs()).text();
  }

  Box box() {
    boolean ownBox = !isBareText() && isAllOfItsElement() && !hugsItsText();
    List<Element> marks = ownBox || runs().isEmpty() ? List.of(element) : runs();
    return Box.around(marks.stream().map(Element::box).toList())
        .within(measuredFrame.screen().viewport());
  }

  /** What is in it, on its own sheet or on one after scrolling, where it may have grown. */
  Predicate<Element> contentsOn(MeasuredFrame other) {
    Set<String> ids = parts.stream().map(Element::id).collect(toSet());
    boolean mayGrow = isAllOfItsElement() && !other.equals(measuredFrame);
    return inner ->
        ids.contains(inner.id())
            || (mayGrow
                && other
                    .screen()
                    .lineage(inner)
                    .anyMatch(outer -> outer.id().equals(element.id())));
  }

  ColourHistogram palette() {
    return frame().paletteOf(box().grown(box().height() > 12 ? -2 : -1));
  }

  VisibleMatch narrowed(Truth also) {
    return new VisibleMatch(
        kind, measuredFrame, element, parts, hints, identity.and(also), drawn, age);
  }

  VisibleMatch aged(Age other) {
    return new VisibleMatch(kind, measuredFrame, element, parts, hints, identity, drawn, other);
  }

  String describe() {
    String word = kind == ElementKind.TAG ? "badge" : kind.word();
    String name =
        kind == ElementKind.ANY ? "the text" : (word.matches("[aeiou].*") ? "an " : "a ") + word;
    return "%s%s%s%s, at the %s%s%s"
        .formatted(
            identity == Truth.UNKNOWN ? "perhaps " : "",
            name,
            isBareText() ? "" : " in " + palette().describe(),
            text().isEmpty() ? "" : " " + Words.quote(text()),
            PositionMeasure.describe(box(), measuredFrame.screen().viewport()),
            drawn == Truth.FALSE ? ", which cannot be made out" : "",
            switch (age) {
              case PRESENT -> "";
              case LEFT_OVER -> ", left over from an earlier action";
              case GONE -> ", since gone";
            });
  }

  /** A heading's box is as wide as its column, and a person sees only its words. */
  private boolean hugsItsText() {
    return (kind == ElementKind.HEADING || kind == ElementKind.LINK)
        && !element.is(Trait.PAINTED)
        && !element.is(Trait.ENCLOSED);
  }

  private boolean isAllOfItsElement() {
    return parts.size() == measuredFrame.screen().subtree(element).size();
  }

  static String wordFor(ElementKind kind) {
    return switch (kind) {
      case ANY -> "text";
      case TAG -> "badge";
      default -> kind.word();
    };
  }
}
