package dev.cukesight.language;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.store.ClasspathResources;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * A language's folder, which is named by its ISO 639 code and listed in languages.txt. The folder
 * may leave any file out. en/language.properties and zh/language.properties explain the settings.
 */
@API(status = INTERNAL)
public final class Language {
  public static final List<Language> ALL =
      ClasspathResources.lines(Language.class, "languages.txt").stream()
          .map(Language::new)
          .toList();

  /** The language of Cukesight's own messages, and of a sentence that shows no sign of another. */
  public static final Language DEFAULT = ALL.get(0);

  /** Matches one letter of any script that is written with no spaces between its words. */
  public static final Pattern UNSPACED_LETTER =
      Pattern.compile(
          ALL.stream()
              .filter(language -> !language.flag("spaces-between-words", true))
              .map(language -> language.settings.getProperty("script"))
              .collect(joining("", "[", "]")));

  private record Rewrite(Pattern pattern, String replacement) {
    String apply(String word) {
      return pattern.matcher(word).replaceFirst(replacement);
    }
  }

  private final String code;
  private final Properties settings;
  private final Optional<Pattern> script;
  private final Map<String, List<Rewrite>> rewrites = new ConcurrentHashMap<>();

  private Language(String code) {
    this.code = code;
    this.settings = properties("language.properties");
    this.script = setting("script").map(letters -> Pattern.compile("[" + letters + "]"));
  }

  public String code() {
    return code;
  }

  /** Whether a tag such as "pt-BR" is of this language, whatever its region. */
  public boolean isNamedBy(String tag) {
    return code.equalsIgnoreCase(StringUtils.substringBefore(tag, "-"));
  }

  /** The lines of a file in the folder, without comments. */
  public List<String> lines(String file) {
    String path = code + "/" + file;
    return Language.class.getResource(path) == null
        ? List.of()
        : ClasspathResources.lines(Language.class, path);
  }

  public Properties properties(String file) {
    Properties properties = new Properties();
    Uncheck.run(() -> properties.load(new StringReader(String.join("\n", lines(file)))));
    return properties;
  }

  /** A value of language.properties. */
  public Optional<String> setting(String key) {
    return Optional.ofNullable(settings.getProperty(key));
  }

  /** The language's name in English. */
  public String name() {
    return setting("name").orElse(code);
  }

  /** False for a language in the Latin script, which only its words can tell from another. */
  public boolean hasOwnScript() {
    return script.isPresent();
  }

  public boolean ownScriptOccursIn(String text) {
    return script.filter(letter -> letter.matcher(text).find()).isPresent();
  }

  /** Whether a capital can mark a name. If not, plain words may be a label or a value. */
  public boolean hasLetterCase() {
    return flag("letter-case", true);
  }

  /** Whether a verb's form tells "is ticked" from "tick". */
  public boolean hasPassive() {
    return flag("passive", true);
  }

  /** Whether "within 5 seconds" may stand in the middle of a sentence. */
  public boolean putsTimeBeforeVerb() {
    return flag("time-before-verb", false);
  }

  /** The word itself, and then its forms of one kind: "plural", "tense" or "imperative". */
  public Stream<String> forms(String kind, String word) {
    return Stream.concat(
            Stream.of(word), rewrites("forms." + kind).stream().map(rule -> rule.apply(word)))
        .distinct();
  }

  /** A text that is equal for the forms of one verb. It need not be a word. */
  public String stemOf(String verb) {
    String stem = verb;
    for (Rewrite rule : rewrites("stem")) {
      stem = rule.apply(stem);
    }
    return stem;
  }

  private List<Rewrite> rewrites(String key) {
    return rewrites.computeIfAbsent(key, this::readRewrites);
  }

  private List<Rewrite> readRewrites(String key) {
    return Stream.of(StringUtils.split(settings.getProperty(key, "")))
        .map(rule -> rule.split(">", 2))
        .map(sides -> new Rewrite(Pattern.compile(sides[0]), sides[1]))
        .toList();
  }

  private boolean flag(String key, boolean byDefault) {
    return setting(key).map(Boolean::parseBoolean).orElse(byDefault);
  }
}
