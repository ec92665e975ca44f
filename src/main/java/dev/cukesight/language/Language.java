package dev.cukesight.language;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.store.ClasspathResources;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** A language's folder, which is named by its ISO 639 code and listed in languages.txt. */
@API(status = INTERNAL)
public record Language(String code) {
  public static final List<Language> ALL =
      contentOf(ClasspathResources.text(Language.class, "languages.txt"))
          .map(Language::new)
          .toList();

  /** The lines of a file in the folder, without comments. A language may leave any file out. */
  public List<String> lines(String file) {
    String path = code + "/" + file;
    return Language.class.getResource(path) == null
        ? List.of()
        : contentOf(ClasspathResources.text(Language.class, path)).toList();
  }

  private static Stream<String> contentOf(String text) {
    return text.lines().filter(line -> !line.isBlank() && !line.startsWith("#"));
  }
}
