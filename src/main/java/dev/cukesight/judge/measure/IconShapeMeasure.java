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
import dev.cukesight.vision.RecognisedIcon.Surround;
import dev.cukesight.vision.SimpleIcon;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells an icon's shape: a simple icon from its pixels, and any other where its pixels bear out
 * what its markup calls it. The icon catalogue has the words.
 */
record IconShapeMeasure(VisibleMatch icon, IconCatalogueEntry wanted) {
  private static final List<IconCatalogueEntry> SHAPES =
      IconCatalogueEntry.in(IconCatalogueEntry.Section.SHAPE);

  /** Class names for an icon's place or tint, which would pass for shapes. */
  private static final Pattern NO_SHAPE =
      Pattern.compile(
          "\\b(?:(?:icon|field|cell|bar|button|btn|float|pull|text|align|is|to|absolute) (?:left|right)|(?:left|right) icon"
              + "|(?:intent|text|color|is|bg) (?:success|warning|error|info|danger)|(?<!(?:icon|bi|fa|lucide|tabler) )x"
              + "|(?:menu|message|notification|card|tag|link|alert|dropdown|image|group)(?: \\w+)? icon)\\b");

  /** True also of no name, which stands for any icon. */
  static boolean knows(String shape) {
    return shape.isEmpty() || IconCatalogueEntry.called(shape, SHAPES).isPresent();
  }

  static Truth is(VisibleMatch icon, String shape) {
    return IconCatalogueEntry.called(shape, SHAPES)
        .map(wanted -> new IconShapeMeasure(icon, wanted).measure())
        .orElse(Truth.UNKNOWN);
  }

  private Truth measure() {
    String markup = NO_SHAPE.matcher(markup()).replaceAll("|");
    List<IconCatalogueEntry> named = SHAPES.stream().filter(shape -> shape.isIn(markup)).toList();
    // "User plus" is a person, and only in part a plus.
    Truth byMarkup =
        Truth.fromBounds(
            named.contains(wanted) && named.stream().allMatch(wanted::isAkinTo),
            named.isEmpty() || named.stream().anyMatch(wanted::isAkinTo));
    // A character is its own picture, where a class name may stand over any picture.
    if (icon.isBareText()) {
      return byMarkup;
    }
    if (!icon.isCertain() || !icon.element().cover().isEmpty()) {
      return Truth.UNKNOWN;
    }
    RecognisedIcon drawn = icon.frame().iconIn(icon.box());
    if (drawn.sign().isPresent()) {
      return byPixels(drawn.sign().get(), drawn.surround(), byMarkup);
    }
    boolean ruledOut =
        !isAnArrow()
            && !wanted.isIn("menu")
            && Stream.of(SimpleIcon.values()).anyMatch(this::isWanted)
            && drawn.resembles().stream().noneMatch(this::isWanted)
            && drawn.surround() == Surround.NONE;
    if (ruledOut) {
      return Truth.FALSE;
    }
    return byMarkup == Truth.UNKNOWN ? byMarkup : borneOut(named, byMarkup);
  }

  /** What the markup says, if the pixels agree. */
  private Truth borneOut(List<IconCatalogueEntry> named, Truth byMarkup) {
    IconSimilarity similarity = IconSimilarity.of(icon.frame().screenshot(), icon.box());
    Function<IconCatalogueEntry, Truth> drawnAs =
        shape -> similarity.is(kind -> shape.isIn(markupFor(kind)));
    Truth byPixels = drawnAs.apply(wanted);
    boolean isAsNamed =
        byMarkup == Truth.FALSE
            && byPixels == Truth.UNKNOWN
            && named.stream().anyMatch(shape -> drawnAs.apply(shape) == Truth.TRUE);
    return byPixels == byMarkup || isAsNamed ? byMarkup : Truth.UNKNOWN;
  }

  private Truth byPixels(SimpleIcon drawn, Surround surround, Truth byMarkup) {
    boolean framed = surround != Surround.NONE;
    boolean alarming = ColourMeasure.is(icon, Colour.RED, true) == Truth.TRUE;
    String markup =
        switch (drawn) {
          // A cross in a ring closes something, or else it marks an error.
          case CROSS -> framed && (alarming || !isOnAControl()) ? "cross error" : "cross close";
          case EXCLAMATION ->
              "exclamation"
                  + (surround == Surround.TRIANGLE ? " triangle" : "")
                  + (alarming ? " error" : "");
          default -> markupFor(drawn.name());
        };
    if (wanted.isIn(markup)) {
      return Truth.fromBounds(byMarkup != Truth.FALSE || !drawn.isEasilyMistaken(), true);
    }
    boolean doubtful =
        (drawn == SimpleIcon.EXCLAMATION && wanted.isIn("error"))
            || (drawn == SimpleIcon.CROSS && (framed || alarming) && wanted.isIn("error close"))
            || (byMarkup == Truth.TRUE && drawn.isEasilyMistaken() && !isAnArrow());
    return Truth.fromBounds(false, doubtful);
  }

  private boolean isWanted(SimpleIcon simple) {
    return wanted.isIn(
        switch (simple) {
          case CROSS -> "cross close error";
          case EXCLAMATION -> "exclamation triangle error";
          default -> markupFor(simple.name());
        });
  }

  /** The class names that the catalogue knows a kind of drawing by. */
  private static String markupFor(String drawing) {
    String kind = drawing.toLowerCase(Locale.ROOT);
    return switch (kind) {
      case "back" -> "arrow left";
      case "next" -> "arrow right";
      case "up", "down", "left", "right" -> "arrow " + kind;
      case "triangle" -> "warning triangle";
      default -> kind;
    };
  }

  private boolean isAnArrow() {
    return wanted.families().contains("pointer");
  }

  private boolean isOnAControl() {
    return icon.screen()
        .lineage(icon.element())
        .limit(4)
        .anyMatch(e -> e.isClickable() && e.box().width() <= 3 * icon.box().width());
  }

  /**
   * The icon's own markup, and its wrapper's. A button's label says what it does, not what it
   * shows.
   */
  private String markup() {
    if (icon.isBareText()) {
      return icon.text().replaceAll("[\\p{L}\\p{N}]", "");
    }
    double largest = 1.6 * icon.element().box().area();
    Stream<Element> wrappers =
        icon.screen()
            .lineage(icon.element())
            .skip(1)
            .takeWhile(box -> box.box().area() <= largest && !box.isControl());
    return Stream.concat(icon.parts().stream(), wrappers)
        .filter(e -> !e.isControl() || e.hintsAt(PictureFinder.ICON_MARKUP))
        .flatMap(
            e ->
                Stream.of(
                    e.hints(), e.role() == Role.IMAGE ? Words.normalise(e.name()) : "", e.text()))
        .collect(joining(" | "));
  }
}
