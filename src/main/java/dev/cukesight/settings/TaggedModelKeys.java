package dev.cukesight.settings;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The names of the settings that give a tag its model. */
final class TaggedModelKeys {
  static final String PREFIX = "cukesight.model.tag.";
  static final List<String> OPTIONS = List.of("url", "price", "key", "body", "headers");

  private static final Pattern PROPERTY =
      Pattern.compile(
          "cukesight\\.model\\.tag\\.(@?[^.\\s@]+)(\\.(?:url|price|key|body|headers))?");
  private static final Pattern VARIABLE =
      Pattern.compile("CUKESIGHT_MODEL_TAG_([^.\\s]+?)(_(?:URL|PRICE|KEY|BODY|HEADERS))?");
  private static final Pattern IN_A_PROPERTY =
      Pattern.compile("(?i)\\.(?:tags?|model\\.[^.]+)\\.@?([^.\\s@]+)");
  private static final Pattern IN_A_VARIABLE =
      Pattern.compile("_(?:TAGS?|MODEL_[^_]+)_(.+?)(?:_(?:URL|PRICE|KEY|BODY|HEADERS))?$");

  private TaggedModelKeys() {}

  static Optional<String> ofProperty(String name) {
    return keyIn(PROPERTY.matcher(name));
  }

  static Optional<String> ofVariable(String variable) {
    return keyIn(VARIABLE.matcher(variable));
  }

  private static Optional<String> keyIn(Matcher parts) {
    if (!parts.matches()) {
      return Optional.empty();
    }
    String option =
        parts.group(2) == null ? "" : "." + parts.group(2).substring(1).toLowerCase(Locale.ROOT);
    return Optional.of(PREFIX + TaggedModel.normal(parts.group(1)) + option);
  }

  static List<String> tagsIn(Collection<String> keys) {
    return keys.stream()
        .map(PROPERTY::matcher)
        .filter(Matcher::matches)
        .map(key -> key.group(1))
        .distinct()
        .toList();
  }

  /** The keys of the tag that a misspelt name seems to be about. */
  static Stream<String> candidatesFor(String typed) {
    Matcher tag = (typed.contains(".") ? IN_A_PROPERTY : IN_A_VARIABLE).matcher(typed);
    // Any last word of cukesight.model.budget.… would pass for a tag, and be nearer than the truth.
    if (!tag.find() || !resemblesTag(typed.substring(0, tag.start(1)))) {
      return Stream.of(PREFIX + "NAME");
    }
    String model = PREFIX + TaggedModel.normal(tag.group(1));
    return Stream.concat(Stream.of(model), OPTIONS.stream().map(option -> model + "." + option));
  }

  private static boolean resemblesTag(String beforeTheName) {
    String[] words = StringUtils.split(beforeTheName, "._@");
    return isATypoOf(words[words.length - 1].toLowerCase(Locale.ROOT), "tag");
  }

  /**
   * The option of another tag that this key is a typo for. CUKESIGHT_MODEL_TAG_PII_ULR reads as the
   * model of a tag "pii-ulr", which would leave the screens of "pii" going to the usual endpoint.
   */
  static Optional<String> meantBy(String key, Collection<String> keys) {
    String owner = StringUtils.substringBeforeLast(key, "-");
    if (!owner.startsWith(PREFIX) || !keys.contains(owner)) {
      return Optional.empty();
    }
    String lastWord = StringUtils.substringAfterLast(key, "-");
    return OPTIONS.stream()
        .filter(option -> isATypoOf(lastWord, option))
        .findFirst()
        .map(option -> owner + "." + option);
  }

  private static boolean isATypoOf(String typed, String word) {
    return EditDistance.between(typed, word) <= 1 || EditDistance.areAnagrams(typed, word);
  }
}
