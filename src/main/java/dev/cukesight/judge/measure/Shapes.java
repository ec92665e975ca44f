package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.joining;

import dev.cukesight.find.IconEntry;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.IconLikeness;
import dev.cukesight.vision.Sign;
import dev.cukesight.vision.Symbol;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells an icon's shape: a simple sign from its pixels, and any other where its pixels bear out
 * what its markup calls it. The catalogue of icons has the words.
 */
final class Shapes {
  private static final List<IconEntry> ALL = IconEntry.in(IconEntry.Section.SHAPE);

  /** Words for an icon's place or tint, which would pass for shapes. */
  private static final Pattern NO_SHAPE =
      Pattern.compile(
          "\\b(?:(?:icon|field|cell|bar|button|btn|float|pull|text|align|is|to|absolute) (?:left|right)|(?:left|right) icon"
              + "|(?:intent|text|color|is|bg) (?:success|warning|error|info|danger)|(?<!(?:icon|bi|fa|lucide|tabler) )x"
              + "|(?:menu|message|notification|card|tag|link|alert|dropdown|image|group)(?: \\w+)? icon)\\b");

  private Shapes() {}

  static Truth is(Sighting icon, String spoken) {
    Optional<IconEntry> known = IconEntry.called(spoken, ALL);
    if (known.isEmpty()) {
      return Truth.UNKNOWN;
    }
    List<IconEntry> named = shapesIn(NO_SHAPE.matcher(markupOf(icon)).replaceAll("|"));
    // A glyph in a text, or a picture on a wide box, has no box of its own to be looked at.
    Optional<Symbol> symbol =
        Optional.of(icon)
            .filter(
                it ->
                    it.certainty() == Truth.TRUE
                        && !it.isBareText()
                        && it.element().cover().isEmpty())
            .map(it -> it.frame().symbolIn(it.box()));
    Optional<Sign> sign = symbol.flatMap(Symbol::sign);
    IconEntry wanted = known.get();
    Truth byMarkup = among(named, wanted);
    if (sign.isPresent()) {
      return byPixels(icon, symbol.orElseThrow(), wanted, byMarkup);
    }
    boolean ruledOut =
        symbol.isPresent()
            && !wanted.families().contains("pointer")
            && !wanted.isIn("menu")
            && Stream.of(Sign.values()).anyMatch(each -> wanted.isIn(wordFor(each)))
            && symbol.get().resembles().stream().noneMatch(each -> wanted.isIn(wordFor(each)))
            && symbol.get().surround() == Symbol.Surround.NONE;
    if (ruledOut) {
      return Truth.FALSE;
    }
    // A character is its own picture, where a name may stand over any picture.
    if (icon.isBareText() || byMarkup == Truth.UNKNOWN) {
      return byMarkup;
    }
    return symbol.isEmpty() ? Truth.UNKNOWN : borneOut(icon, named, wanted, byMarkup);
  }

  private static Truth borneOut(
      Sighting icon, List<IconEntry> named, IconEntry wanted, Truth byMarkup) {
    IconLikeness likeness = IconLikeness.of(icon.frame().picture(), icon.box());
    Function<IconEntry, Truth> drawnAs = shape -> likeness.is(kind -> shape.isIn(wordsFor(kind)));
    Truth byPixels = drawnAs.apply(wanted);
    boolean isAsNamed =
        byMarkup == Truth.FALSE
            && byPixels == Truth.UNKNOWN
            && named.stream().anyMatch(shape -> drawnAs.apply(shape) == Truth.TRUE);
    return byPixels == byMarkup || isAsNamed ? byMarkup : Truth.UNKNOWN;
  }

  /** The catalogue's words for the kind of a sketch. */
  private static String wordsFor(String kind) {
    return switch (kind) {
      case "back" -> "arrow left";
      case "next" -> "arrow right";
      case "up", "down" -> "arrow " + kind;
      case "triangle" -> "warning triangle";
      default -> kind;
    };
  }

  /** True also of no name, which stands for any icon. */
  static boolean knows(String spoken) {
    return spoken.isEmpty() || IconEntry.called(spoken, ALL).isPresent();
  }

  private static Truth byPixels(Sighting icon, Symbol symbol, IconEntry wanted, Truth byMarkup) {
    Sign sign = symbol.sign().orElseThrow();
    boolean framed = symbol.surround() != Symbol.Surround.NONE;
    boolean alarming = Colouring.is(icon, Colour.RED, true) == Truth.TRUE;
    String words =
        switch (sign) {
          // A cross in a ring closes something, or else it marks an error.
          case CROSS -> framed && (alarming || !isOnAControl(icon)) ? "cross error" : "cross close";
          case EXCLAMATION ->
              "exclamation"
                  + (symbol.surround() == Symbol.Surround.TRIANGLE ? " triangle" : "")
                  + (alarming ? " error" : "");
          default -> wordFor(sign);
        };
    if (wanted.isIn(words)) {
      return Truth.banded(byMarkup != Truth.FALSE || !sign.isEasilyMistaken(), true);
    }
    boolean doubtful =
        (sign == Sign.EXCLAMATION && wanted.isIn("error"))
            || (sign == Sign.CROSS && (framed || alarming) && wanted.isIn("error close"))
            || (byMarkup == Truth.TRUE
                && sign.isEasilyMistaken()
                && !wanted.families().contains("pointer"));
    return Truth.banded(false, doubtful);
  }

  private static Truth among(List<IconEntry> named, IconEntry wanted) {
    // "User plus" is a person, and only in part a plus.
    return named.contains(wanted)
        ? Truth.banded(named.stream().allMatch(wanted::isAkinTo), true)
        : Truth.banded(false, named.isEmpty() || named.stream().anyMatch(wanted::isAkinTo));
  }

  private static List<IconEntry> shapesIn(String words) {
    return ALL.stream().filter(shape -> shape.isIn(words)).toList();
  }

  private static String wordFor(Sign sign) {
    String word = sign.name().toLowerCase(Locale.ROOT);
    return switch (sign) {
      case UP, DOWN, LEFT, RIGHT -> "arrow " + word;
      case CROSS -> "cross close error";
      case EXCLAMATION -> "exclamation triangle error";
      default -> word;
    };
  }

  private static boolean isOnAControl(Sighting icon) {
    return icon.sheet()
        .screen()
        .lineage(icon.element())
        .limit(4)
        .anyMatch(e -> e.isClickable() && e.box().width() <= 3 * icon.box().width());
  }

  /**
   * The picture's own words, and its wrapper's. A button's label says what it does, not what it
   * shows.
   */
  private static String markupOf(Sighting icon) {
    if (icon.isBareText()) {
      return icon.text().replaceAll("[\\p{L}\\p{N}]", "");
    }
    Stream<Element> wrappers =
        icon.sheet()
            .screen()
            .lineage(icon.element())
            .skip(1)
            .takeWhile(
                box ->
                    box.box().area() <= 1.6 * icon.element().box().area()
                        && !box.role().isControl());
    // What a box is called says nothing of a picture that it only carries.
    return icon.identity() != Truth.TRUE
        ? ""
        : Stream.concat(icon.parts().stream(), wrappers)
            .filter(e -> !e.role().isControl() || e.hintsAt(Pictures.ICON))
            .map(
                e ->
                    e.hints()
                        + " | "
                        + (e.role() == Role.IMAGE ? Words.normalise(e.name()) : "")
                        + " | "
                        + e.text())
            .collect(joining(" | "));
  }
}
