package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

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
 * A line of icons.txt, the catalogue of icons.
 *
 * @param families for a shape, what it has in common with others
 */
@API(status = INTERNAL)
public record IconCatalogueEntry(
    Section section, Pattern spoken, Pattern markup, Set<String> families) {
  /** The file says what each is for. */
  public enum Section {
    RECORDED,
    NAMED,
    OTHER,
    SHAPE
  }

  private static final List<IconCatalogueEntry> ALL = read();

  /** In the file's order. */
  public static List<IconCatalogueEntry> in(Section... sections) {
    Set<Section> wanted = Set.of(sections);
    return ALL.stream().filter(entry -> wanted.contains(entry.section)).toList();
  }

  /** The first of the entries that people call by those words. */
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

  String name() {
    return StringUtils.substringBefore(spoken.pattern(), "|");
  }

  static Pattern asWords(String regex) {
    return Pattern.compile("(?<![a-z])(?:" + regex + ")(?![a-z])");
  }

  private static List<IconCatalogueEntry> read() {
    List<IconCatalogueEntry> entries = new ArrayList<>();
    Section section = Section.OTHER;
    for (String line :
        ClasspathResources.text(IconCatalogueEntry.class, "icons.txt").lines().toList()) {
      if (line.startsWith("[")) {
        section = Section.valueOf(StringUtils.strip(line, "[]").toUpperCase(Locale.ROOT));
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        String[] parts = line.split(" [=~] ", -1);
        entries.add(
            new IconCatalogueEntry(
                section,
                Pattern.compile(parts[0]),
                asWords(parts[1]),
                Set.of(StringUtils.split(parts.length > 2 ? parts[2] : ""))));
      }
    }
    return List.copyOf(entries);
  }
}
