package dev.cukesight.find;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Finds icons by what the markup calls them. icons.txt says which words go with which name. */
@API(status = INTERNAL)
public final class IconFinder {
  private static final List<IconCatalogueEntry> PURPOSES =
      IconCatalogueEntry.in(
          IconCatalogueEntry.Section.RECORDED,
          IconCatalogueEntry.Section.NAMED,
          IconCatalogueEntry.Section.OTHER);
  private static final Pattern ICON =
      Pattern.compile("\\b(\\w*icon|fa[srlb]?|mdi|bi|close|avatar)\\b");

  /** Its arrow may have no name of its own, beside the last screen's title. */
  private static final Pattern BACK_BUTTON = Pattern.compile("\\bback button\\b");

  private static final double LARGEST = 64;

  private final Screen screen;

  public IconFinder(Screen screen) {
    this.screen = screen;
  }

  /** Controls that are only an icon come before icons beside a label. */
  public List<List<Element>> named(String name, List<Element> among) {
    Pattern markup =
        IconCatalogueEntry.called(name, PURPOSES)
            .map(IconCatalogueEntry::markup)
            .orElseGet(
                () ->
                    IconCatalogueEntry.asWords(
                        Pattern.quote(Words.normalise(name).replace('-', ' '))));
    List<Element> icons =
        in(among).stream()
            .filter(icon -> name.isEmpty() || markup.matcher(wordsOf(icon)).find())
            .toList();
    return List.of(icons.stream().filter(this::standsAlone).toList(), icons);
  }

  /** What the icons among some elements are called in those sections, in the catalogue's order. */
  public Stream<String> namesOf(List<Element> among, IconCatalogueEntry.Section... sections) {
    List<String> words = in(among).stream().map(this::wordsOf).toList();
    return IconCatalogueEntry.in(sections).stream()
        .filter(entry -> words.stream().anyMatch(entry::isIn))
        .map(IconCatalogueEntry::name);
  }

  /** Each icon once: as its button, if that has no words. */
  public List<Element> in(List<Element> among) {
    return screen.outermost(among.stream().filter(this::isIcon).toList());
  }

  /** What the markup says of an icon, in lower case. */
  String wordsOf(Element icon) {
    return Stream.concat(
                screen.subtree(icon).stream(),
                screen
                    .lineage(icon)
                    .skip(1)
                    .takeWhile(box -> box.box().area() <= 1.5 * icon.box().area()))
            .map(
                e ->
                    e.hints()
                        + " | "
                        + Words.normalise(e.name())
                        + " | "
                        + Words.normalise(e.text()))
            .collect(joining(" | "))
        + (screen.lineage(icon).limit(4).anyMatch(e -> e.hintsAt(BACK_BUTTON)) ? " | back" : "");
  }

  private boolean standsAlone(Element icon) {
    return icon.isClickable() || screen.lineage(icon).noneMatch(Element::isClickable);
  }

  private boolean isIcon(Element element) {
    boolean small =
        element.box().width() <= LARGEST
            && element.box().height() <= LARGEST
            && element.box().area() > 0;
    boolean pictorial =
        element.role() == Role.IMAGE
            || element.hintsAt(ICON)
            || (element.isClickable()
                && element.role() != Role.TOGGLE
                && element.role() != Role.FIELD);
    if (!small || !pictorial || element.role() == Role.TEXT) {
      return false;
    }
    String text = screen.textOf(element);
    // A bar of two small buttons is not one icon, and a page number is none at all.
    return (text.equalsIgnoreCase("x") || !Words.hasLetters(text))
        && (StringUtils.getDigits(text).isEmpty()
            || screen.subtree(element).stream()
                .skip(1)
                .anyMatch(e -> e.role() == Role.IMAGE || e.hintsAt(ICON)))
        && screen.subtree(element).stream()
            .skip(1)
            .noneMatch(
                e -> e.role() == Role.BUTTON || e.role() == Role.LINK || e.role() == Role.TOGGLE);
  }
}
