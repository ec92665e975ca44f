package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Words;
import dev.cukesight.store.ClasspathResources;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * An entry of the icon catalogue. Its markup is in icons.txt, and what people call it is in each
 * language's "icons" lexicon.
 *
 * @param families for a shape, the groups of similar shapes that it belongs to
 */
@API(status = INTERNAL)
public record IconCatalogueEntry(
    Section section, String name, Pattern spoken, Pattern markup, Set<String> families) {
  /** The catalogue's file says what each section is for. */
  public enum Section {
    RECORDED,
    NAMED,
    OTHER,
    SHAPE
  }

  private static final List<IconCatalogueEntry> ALL = read();

  /** The entries of some sections, in the file's order. */
  public static List<IconCatalogueEntry> in(Section... sections) {
    return ALL.stream().filter(entry -> List.of(sections).contains(entry.section)).toList();
  }

  /** The first entry that people call by those words. */
  public static Optional<IconCatalogueEntry> called(String words, List<IconCatalogueEntry> among) {
    String name = Words.normalise(words);
    return among.stream().filter(entry -> entry.spoken.matcher(name).matches()).findFirst();
  }

  public boolean isIn(String words) {
    return markup.matcher(words).find();
  }

  public boolean isAkinTo(IconCatalogueEntry other) {
    return equals(other) || !Collections.disjoint(families, other.families);
  }

  static Pattern asWords(String regex) {
    return Pattern.compile("(?<![a-z])(?:" + regex + ")(?![a-z])");
  }

  private static List<IconCatalogueEntry> read() {
    Lexicon words = Lexicon.of("icons");
    List<IconCatalogueEntry> entries = new ArrayList<>();
    Section section = Section.OTHER;
    for (String line :
        ClasspathResources.text(IconCatalogueEntry.class, "icons.txt").split("\\R+", -1)) {
      if (line.startsWith("[")) {
        section = Section.valueOf(StringUtils.strip(line, "[]").toUpperCase(Locale.ROOT));
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        String[] parts = line.split(" [=~] ", -1);
        String key = (section == Section.SHAPE ? "shape " : "purpose ") + parts[0];
        String labels =
            words.names().contains(key + " label") ? "|" + words.regex(key + " label") : "";
        Set<String> families = parts.length > 2 ? Set.of(StringUtils.split(parts[2])) : Set.of();
        entries.add(
            new IconCatalogueEntry(
                section, parts[0], words.pattern(key), asWords(parts[1] + labels), families));
      }
    }
    return List.copyOf(entries);
  }
}
