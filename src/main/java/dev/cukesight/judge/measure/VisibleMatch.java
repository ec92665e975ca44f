package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.find.KindRecogniser;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.ColourHistogram;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * An element on a frame that may be the subject of a claim.
 *
 * @param parts the element and what belongs to it
 * @param identity whether it is of the kind and has the label
 * @param drawn whether a person can make it out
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
    /** The element was there before the last action, and so says nothing of that action. */
    LEFT_OVER,
    /** The element has left the screen since its frame was taken. */
    GONE
  }

  static String wordFor(ElementKind kind) {
    return switch (kind) {
      case ANY -> "text";
      case TAG -> "badge";
      default -> kind.word();
    };
  }

  Frame frame() {
    return measuredFrame.frame();
  }

  Screen screen() {
    return measuredFrame.screen();
  }

  Truth certainty() {
    return identity.and(drawn);
  }

  boolean isCertain() {
    return certainty() == Truth.TRUE;
  }

  boolean leftOver() {
    return age == Age.LEFT_OVER;
  }

  boolean isBareText() {
    return element.isText();
  }

  boolean isBehindADialog() {
    return measuredFrame.index().dialogs().cover(element);
  }

  List<Element> runs() {
    return parts.stream().filter(Element::isText).toList();
  }

  /** The runs that have letters or digits, and may be readable. */
  List<Element> words() {
    return runs().stream()
        .filter(run -> Words.hasLettersOrDigits(run.text()))
        .filter(run -> frame().canRead(List.of(run)) != Truth.FALSE)
        .toList();
  }

  String text() {
    return runs().isEmpty() ? element.name() : new TextPassage(runs()).text();
  }

  boolean readsAs(Label label) {
    return !label.isEmpty() && KindRecogniser.reads(text(), label) == Truth.TRUE;
  }

  Box box() {
    // A heading's box is as wide as its column, and a person sees only its words.
    boolean hugsItsText = kind.isAny(ElementKind.HEADING, ElementKind.LINK) && !element.isBoxed();
    boolean ownBox = !isBareText() && isAllOfItsElement() && !hugsItsText;
    List<Element> marks = ownBox || runs().isEmpty() ? List.of(element) : runs();
    return Box.around(marks.stream().map(Element::box).toList()).within(screen().viewport());
  }

  /** Tells its parts, on its own frame or on a frame after scrolling, where it may have grown. */
  Predicate<Element> contentsOn(MeasuredFrame other) {
    Set<String> ids = parts.stream().map(Element::id).collect(toSet());
    boolean mayGrow = isAllOfItsElement() && !other.equals(measuredFrame);
    return inner ->
        ids.contains(inner.id())
            || (mayGrow
                && other.screen().isInside(inner, outer -> outer.id().equals(element.id())));
  }

  ColourHistogram colours() {
    return frame().coloursIn(box().grown(box().height() > 12 ? -2 : -1));
  }

  /** The same match, with one more condition on its identity. */
  VisibleMatch narrowed(Truth also) {
    return new VisibleMatch(
        kind, measuredFrame, element, parts, hints, identity.and(also), drawn, age);
  }

  VisibleMatch aged(Age other) {
    return new VisibleMatch(kind, measuredFrame, element, parts, hints, identity, drawn, other);
  }

  String describe() {
    String article = wordFor(kind).matches("[aeiou].*") ? "an " : "a ";
    return "%s%s%s%s, at the %s%s%s"
        .formatted(
            identity == Truth.UNKNOWN ? "perhaps " : "",
            (kind == ElementKind.ANY ? "the " : article) + wordFor(kind),
            isBareText() ? "" : " in " + colours().describe(),
            text().isEmpty() ? "" : " " + Words.quote(text()),
            PositionMeasure.describe(box(), screen().viewport()),
            drawn == Truth.FALSE ? ", which cannot be made out" : "",
            switch (age) {
              case PRESENT -> "";
              case LEFT_OVER -> ", left over from an earlier action";
              case GONE -> ", since gone";
            });
  }

  private boolean isAllOfItsElement() {
    return parts.size() == screen().subtree(element).size();
  }
}
