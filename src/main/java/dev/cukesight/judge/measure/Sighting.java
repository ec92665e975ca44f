package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.Palette;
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
record Sighting(
    Noun kind,
    Sheet sheet,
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

  static Sighting of(Noun kind, Sheet sheet, Element element, Truth identity) {
    return of(kind, sheet, element, sheet.screen().subtree(element), identity);
  }

  static Sighting of(Noun kind, Sheet sheet, Element element, List<Element> parts, Truth identity) {
    return new Sighting(
        kind,
        sheet,
        element,
        parts,
        element.hints(),
        identity,
        sheet.isDrawn(element, parts),
        sheet.frame().isLeftOver(element) ? Age.LEFT_OVER : Age.PRESENT);
  }

  Frame frame() {
    return sheet.frame();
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
    return runs().isEmpty() ? element.name() : new Passage(runs()).text();
  }

  Box box() {
    boolean ownBox = !isBareText() && isAllOfItsElement() && !hugsItsText();
    List<Element> marks = ownBox || runs().isEmpty() ? List.of(element) : runs();
    return Box.around(marks.stream().map(Element::box).toList()).within(sheet.screen().viewport());
  }

  /** What is in it, on its own sheet or on one after scrolling, where it may have grown. */
  Predicate<Element> contentsOn(Sheet other) {
    Set<String> ids = parts.stream().map(Element::id).collect(toSet());
    boolean mayGrow = isAllOfItsElement() && !other.equals(sheet);
    return inner ->
        ids.contains(inner.id())
            || (mayGrow
                && other
                    .screen()
                    .lineage(inner)
                    .anyMatch(outer -> outer.id().equals(element.id())));
  }

  Palette palette() {
    return frame().paletteOf(box().grown(box().height() > 12 ? -2 : -1));
  }

  Sighting narrowed(Truth also) {
    return new Sighting(kind, sheet, element, parts, hints, identity.and(also), drawn, age);
  }

  Sighting aged(Age other) {
    return new Sighting(kind, sheet, element, parts, hints, identity, drawn, other);
  }

  String describe() {
    String word = kind == Noun.TAG ? "badge" : kind.word();
    String name = kind == Noun.ANY ? "the text" : (word.matches("[aeiou].*") ? "an " : "a ") + word;
    return "%s%s%s%s, at the %s%s%s"
        .formatted(
            identity == Truth.UNKNOWN ? "perhaps " : "",
            name,
            isBareText() ? "" : " in " + palette().describe(),
            text().isEmpty() ? "" : " " + Words.quote(text()),
            Position.describe(box(), sheet.screen().viewport()),
            drawn == Truth.FALSE ? ", which cannot be made out" : "",
            switch (age) {
              case PRESENT -> "";
              case LEFT_OVER -> ", left over from an earlier action";
              case GONE -> ", since gone";
            });
  }

  /** A heading's box is as wide as its column, and a person sees only its words. */
  private boolean hugsItsText() {
    return (kind == Noun.HEADING || kind == Noun.LINK)
        && !element.is(Trait.PAINTED)
        && !element.is(Trait.ENCLOSED);
  }

  private boolean isAllOfItsElement() {
    return parts.size() == sheet.screen().subtree(element).size();
  }
}
