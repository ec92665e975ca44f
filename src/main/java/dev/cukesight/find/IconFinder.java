package dev.cukesight.find;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.IconCatalogueEntry.Section;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Finds icons by their markup, which the icon catalogue maps to names. */
@API(status = INTERNAL)
public record IconFinder(Screen screen) {
  private static final List<IconCatalogueEntry> PURPOSES =
      IconCatalogueEntry.in(Section.RECORDED, Section.NAMED, Section.OTHER);
  private static final Pattern ICON =
      Pattern.compile("\\b(\\w*icon|fa[srlb]?|mdi|bi|close|avatar)\\b");

  /** A back button shows the last screen's title, and its arrow may have no name. */
  private static final Pattern BACK_BUTTON = Pattern.compile("\\bback button\\b");

  private static final double LARGEST = 64;

  /** Whether a label is a sign such as "+", which apps mostly draw as an icon. */
  static boolean isAGlyph(String label) {
    return !Words.hasLettersOrDigits(label) || label.equalsIgnoreCase("x");
  }

  /** The icons with a name or a sign; with an empty name, all icons. */
  public List<Element> all(String name, List<Element> among) {
    String spoken = name.replaceFirst("^(\\.{3}|[…⋮⋯])$", "more").replaceFirst("^[×✕]$", "close");
    Pattern literal =
        IconCatalogueEntry.asWords(Pattern.quote(Words.normalise(name).replace('-', ' ')));
    Pattern markup =
        IconCatalogueEntry.called(spoken, PURPOSES).map(IconCatalogueEntry::markup).orElse(literal);
    return in(among).stream()
        .filter(icon -> name.isEmpty() || markup.matcher(markupOf(icon)).find())
        .toList();
  }

  /** The icons with a name that are not just a part of a labelled control. */
  public List<Element> standalone(String name, List<Element> among) {
    return all(name, among).stream()
        .filter(icon -> icon.isClickable() || !screen.isInside(icon, Element::isClickable))
        .toList();
  }

  /** The catalogue's names for the icons among some elements, in the catalogue's order. */
  public Stream<String> namesOf(List<Element> among, Section... sections) {
    List<String> markups = in(among).stream().map(this::markupOf).toList();
    return IconCatalogueEntry.in(sections).stream()
        .filter(entry -> markups.stream().anyMatch(entry::isIn))
        .map(IconCatalogueEntry::name);
  }

  /** Each icon once. An icon in a button with no words is returned as that button. */
  public List<Element> in(List<Element> among) {
    return screen.outermost(among, this::isIcon);
  }

  /** What the markup says of an icon and of its wrappers, in lower case. */
  String markupOf(Element icon) {
    Stream<Element> wrappers =
        screen.lineage(icon).skip(1).takeWhile(e -> e.box().area() <= 1.5 * icon.box().area());
    boolean leadsBack = screen.isInside(icon, 4, e -> e.hintsAt(BACK_BUTTON));
    return Stream.concat(screen.subtree(icon).stream(), wrappers)
        .flatMap(e -> Stream.of(e.hints(), Words.normalise(e.name()), Words.normalise(e.text())))
        .collect(joining(" | ", "", leadsBack ? " | back" : ""));
  }

  boolean isIcon(Element element) {
    Box box = element.box();
    boolean small = box.width() <= LARGEST && box.height() <= LARGEST && box.area() > 0;
    boolean pressable = element.isClickable() && !element.isAny(Role.TOGGLE, Role.FIELD);
    if (!small || element.isText() || !(pressable || isPictorial(element))) {
      return false;
    }
    String text = screen.textOf(element);
    List<Element> parts = screen.descendants(element);
    // A page number is no icon, and neither is a bar of two small buttons.
    return (text.equalsIgnoreCase("x") || !Words.hasLetters(text))
        && (StringUtils.getDigits(text).isEmpty()
            || parts.stream().anyMatch(IconFinder::isPictorial))
        && parts.stream().noneMatch(e -> e.isAny(Role.BUTTON, Role.LINK, Role.TOGGLE));
  }

  private static boolean isPictorial(Element element) {
    return element.role() == Role.IMAGE || element.hintsAt(ICON);
  }
}
