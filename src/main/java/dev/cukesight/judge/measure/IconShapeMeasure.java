package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.joining;

import dev.cukesight.find.IconCatalogueEntry;
import dev.cukesight.find.PictureFinder;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.IconSimilarity;
import dev.cukesight.vision.RecognisedIcon;
import dev.cukesight.vision.SimpleIcon;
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
final class IconShapeMeasure {
  private static final List<IconCatalogueEntry> ALL =
      IconCatalogueEntry.in(IconCatalogueEntry.Section.SHAPE);

  /** Words for an icon's place or tint, which would pass for shapes. */
  private static final Pattern NO_SHAPE =
      Pattern.compile(
          "\\b(?:(?:icon|field|cell|bar|button|btn|float|pull|text|align|is|to|absolute) (?:left|right)|(?:left|right) icon"
              + "|(?:intent|text|color|is|bg) (?:success|warning|error|info|danger)|(?<!(?:icon|bi|fa|lucide|tabler) )x"
              + "|(?:menu|message|notification|card|tag|link|alert|dropdown|image|group)(?: \\w+)? icon)\\b");

  private IconShapeMeasure() {}

  static Truth is(VisibleMatch icon, String spoken) {
    Optional<IconCatalogueEntry> known = IconCatalogueEntry.called(spoken, ALL);
    if (known.isEmpty()) {
      return Truth.UNKNOWN;
    }
    List<IconCatalogueEntry> named = shapesIn(NO_SHAPE.matcher(markupOf(icon)).replaceAll("|"));
    // A glyph in a text, or a picture on a wide box, has no box of its own to be looked at.
    Optional<RecognisedIcon> symbol =
        Optional.of(icon)
            .filter(
                it ->
                    it.certainty() == Truth.TRUE
                        && !it.isBareText()
                        && it.element().cover().isEmpty())
            .map(it -> it.frame().symbolIn(it.box()));
    Optional<SimpleIcon> sign = symbol.flatMap(RecognisedIcon::sign);
    IconCatalogueEntry wanted = known.get();
    Truth byMarkup = among(named, wanted);
    if (sign.isPresent()) {
      return byPixels(icon, symbol.orElseThrow(), wanted, byMarkup);
    }
    boolean ruledOut =
        symbol.isPresent()
            && !wanted.families().contains("pointer")
            && !wanted.isIn("menu")
            && Stream.of(SimpleIcon.values()).anyMatch(each -> wanted.isIn(wordFor(each)))
            && symbol.get().resembles().stream().noneMatch(each -> wanted.isIn(wordFor(each)))
            && symbol.get().surround() == RecognisedIcon.Surround.NONE;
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
      VisibleMatch icon,
      List<IconCatalogueEntry> named,
      IconCatalogueEntry wanted,
      Truth byMarkup) {
    IconSimilarity likeness = IconSimilarity.of(icon.frame().screenshot(), icon.box());
    Function<IconCatalogueEntry, Truth> drawnAs =
        shape -> likeness.is(kind -> shape.isIn(wordsFor(kind)));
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
    return spoken.isEmpty() || IconCatalogueEntry.called(spoken, ALL).isPresent();
  }

  private static Truth byPixels(
      VisibleMatch icon, RecognisedIcon recognised, IconCatalogueEntry wanted, Truth byMarkup) {
    SimpleIcon simpleIcon = recognised.sign().orElseThrow();
    boolean framed = recognised.surround() != RecognisedIcon.Surround.NONE;
    boolean alarming = ColourMeasure.is(icon, Colour.RED, true) == Truth.TRUE;
    String words =
        switch (simpleIcon) {
          // A cross in a ring closes something, or else it marks an error.
          case CROSS -> framed && (alarming || !isOnAControl(icon)) ? "cross error" : "cross close";
          case EXCLAMATION ->
              "exclamation"
                  + (recognised.surround() == RecognisedIcon.Surround.TRIANGLE ? " triangle" : "")
                  + (alarming ? " error" : "");
          default -> wordFor(simpleIcon);
        };
    if (wanted.isIn(words)) {
      return Truth.fromBounds(byMarkup != Truth.FALSE || !simpleIcon.isEasilyMistaken(), true);
    }
    boolean doubtful =
        (simpleIcon == SimpleIcon.EXCLAMATION && wanted.isIn("error"))
            || (simpleIcon == SimpleIcon.CROSS
                && (framed || alarming)
                && wanted.isIn("error close"))
            || (byMarkup == Truth.TRUE
                && simpleIcon.isEasilyMistaken()
                && !wanted.families().contains("pointer"));
    return Truth.fromBounds(false, doubtful);
  }

  private static Truth among(List<IconCatalogueEntry> named, IconCatalogueEntry wanted) {
    // "User plus" is a person, and only in part a plus.
    return named.contains(wanted)
        ? Truth.fromBounds(named.stream().allMatch(wanted::isAkinTo), true)
        : Truth.fromBounds(false, named.isEmpty() || named.stream().anyMatch(wanted::isAkinTo));
  }

  private static List<IconCatalogueEntry> shapesIn(String words) {
    return ALL.stream().filter(shape -> shape.isIn(words)).toList();
  }

  private static String wordFor(SimpleIcon simpleIcon) {
    String word = simpleIcon.name().toLowerCase(Locale.ROOT);
    return switch (simpleIcon) {
      case UP, DOWN, LEFT, RIGHT -> "arrow " + word;
      case CROSS -> "cross close error";
      case EXCLAMATION -> "exclamation triangle error";
      default -> word;
    };
  }

  private static boolean isOnAControl(VisibleMatch icon) {
    return icon.measuredFrame()
        .screen()
        .lineage(icon.element())
        .limit(4)
        .anyMatch(e -> e.isClickable() && e.box().width() <= 3 * icon.box().width());
  }

  /**
   * The picture's own words, and its wrapper's. A button's label says what it does, not what it
   * shows.
   */
  private static String markupOf(VisibleMatch icon) {
    if (icon.isBareText()) {
      return icon.text().replaceAll("[\\p{L}\\p{N}]", "");
    }
    Stream<Element> wrappers =
        icon.measuredFrame()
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
            .filter(e -> !e.role().isControl() || e.hintsAt(PictureFinder.ICON_MARKUP))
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
