package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * One node of a screen. Nodes that are hidden, or that no scrolling can reach, are not listed.
 *
 * @param id the same for as long as the node lives, and unique in the scenario
 * @param index its place in {@link Screen#elements()}, which is reading order
 * @param parent the parent's index, or -1
 * @param name its accessible name, unless that only repeats its text; or else its title or
 *     placeholder
 * @param text the content of a text run, the value of a field (dots, for a password), slider or
 *     progress bar, or a native list's options, one to a line
 * @param hints words from its markup, in lower case; they only ever suggest
 * @param lines the boxes of a text run's lines
 * @param passage text runs that flow together share this number
 * @param cover the id of something opaque that lies over a part of it, or empty
 */
@API(status = INTERNAL)
public record Element(
    String id,
    int index,
    int parent,
    Role role,
    String name,
    String text,
    String hints,
    Box box,
    List<Box> lines,
    Set<Trait> traits,
    double opacity,
    double fontSize,
    int passage,
    String cover,
    HtmlAttributes markup) {

  /** Its name and its other names, where it has any. */
  public Stream<String> names() {
    return name.isEmpty()
        ? Stream.empty()
        : Stream.concat(Stream.of(name), markup.otherNames().stream());
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  // By identity in the tree, as comparing every field of thousands of elements is slow.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Element element && index == element.index && id.equals(element.id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  public boolean isClickable() {
    return role.isControl() || is(Trait.CLICKABLE);
  }

  /** Whether it is text that was read from the pixels, and may have been misread. */
  public boolean isAGuess() {
    return is(Trait.RECOGNISED) && is(Trait.UNCONFIRMED);
  }

  /** The same element with another text, and with more traits. */
  public Element withText(String newText, Trait... added) {
    Set<Trait> all = EnumSet.noneOf(Trait.class);
    all.addAll(traits);
    all.addAll(List.of(added));
    return copy(index, parent, name, newText, hints, all, markup);
  }

  /** The same element with other traits. */
  public Element withTraits(Set<Trait> others) {
    return others.equals(traits) ? this : copy(index, parent, name, text, hints, others, markup);
  }

  /** The same element at another place in the tree, and moved on the screen. */
  public Element placed(int newIndex, int newParent, int newPassage, double right, double down) {
    if (right == 0
        && down == 0
        && newIndex == index
        && newParent == parent
        && newPassage == passage) {
      return this;
    }
    Box moved = box.moved(right, down);
    List<Box> movedLines =
        switch (lines.size()) {
          case 0 -> lines;
          case 1 -> List.of(lines.get(0).equals(box) ? moved : lines.get(0).moved(right, down));
          default -> lines.stream().map(line -> line.moved(right, down)).toList();
        };
    return new Element(
        id,
        newIndex,
        newParent,
        role,
        name,
        text,
        hints,
        moved,
        movedLines,
        traits,
        opacity,
        fontSize,
        newPassage,
        cover,
        markup);
  }

  /** Whether the two appear alike, to the nearest point and whatever has the focus. */
  boolean looksLike(Element other) {
    return text.equals(other.text)
        && opacity == other.opacity
        && (box.equals(other.box) || box.rounded().equals(other.box.rounded()))
        && (traits.equals(other.traits) || drawnTraits().equals(other.drawnTraits()));
  }

  private Set<Trait> drawnTraits() {
    Set<Trait> drawn = EnumSet.noneOf(Trait.class);
    drawn.addAll(traits);
    drawn.remove(Trait.FOCUSED);
    return drawn;
  }

  Element at(int newIndex, int newParent) {
    return copy(newIndex, newParent, name, text, hints, traits, markup);
  }

  public boolean hintsAt(Pattern words) {
    return words.matcher(hints).find();
  }

  /** The same element with its name and text rewritten. */
  public Element reworded(UnaryOperator<String> rewrite) {
    return reworded(rewrite, UnaryOperator.identity());
  }

  Element reworded(UnaryOperator<String> rewrite, UnaryOperator<String> rewriteHints) {
    return copy(
        index,
        parent,
        rewrite.apply(name),
        rewrite.apply(text),
        rewriteHints.apply(hints),
        traits,
        markup.reworded(rewrite));
  }

  private Element copy(
      int index,
      int parent,
      String name,
      String text,
      String hints,
      Set<Trait> traits,
      HtmlAttributes markup) {
    return new Element(
        id, index, parent, role, name, text, hints, box, lines, traits, opacity, fontSize, passage,
        cover, markup);
  }

  /** Whether it is the browser's own dropdown, and has this option. */
  public boolean offers(String option) {
    return is(Trait.NATIVE_LIST)
        && text.lines().map(Words::label).anyMatch(Words.label(option)::equals);
  }

  /** Whether it is an image whose box shows, at most, a sign or its alternative text. */
  public boolean lacksItsPicture() {
    return role == Role.IMAGE && isAny(Trait.BROKEN, Trait.UNLOADED);
  }

  public boolean isAny(Role... wanted) {
    return ArrayUtils.contains(wanted, role);
  }

  public boolean isAny(Trait... wanted) {
    // A loop, as finders ask this of every element many times.
    for (Trait trait : wanted) {
      if (is(trait)) {
        return true;
      }
    }
    return false;
  }

  public boolean isText() {
    return role == Role.TEXT;
  }

  public boolean isControl() {
    return role.isControl();
  }

  /** Whether it is a text, an image or a control, and no mere box. */
  public boolean isContent() {
    return isText() || role == Role.IMAGE || isControl();
  }

  /** Whether it has a background or a border of its own. */
  public boolean isBoxed() {
    return is(Trait.PAINTED) || is(Trait.ENCLOSED);
  }

  /** Whether it is a table cell that is no column heading. */
  public boolean isDataCell() {
    return is(Trait.CELL) && !is(Trait.COLUMN_HEADER);
  }
}
