package dev.cukesight.settings;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Turns a name as it was typed into a known key, or refuses it and suggests the nearest key. */
final class SettingKeyResolver {
  static final String ENVIRONMENT = "the environment";
  private static final List<String> OF_A_DEVICE =
      Stream.concat(Stream.of("base-url", "emulate"), DeviceSettingsReader.CONNECTION_KEYS.stream())
          .toList();
  static final Pattern DEVICE_KEY =
      Pattern.compile(
          "cukesight\\.device\\.([a-z0-9-]+)\\.(" + String.join("|", OF_A_DEVICE) + ")");
  private static final Pattern DEVICE_VARIABLE =
      Pattern.compile(
          "CUKESIGHT_DEVICE_([A-Z0-9_]+?)_(" + asVariable(String.join("|", OF_A_DEVICE)) + ")");
  private static final Pattern DEVICE_NAME = Pattern.compile("(?i)device[._]([a-z0-9-]+)[._]");
  private static final List<String> FIXED =
      Stream.of(SettingKey.values()).map(k -> k.fullName).toList();

  private SettingKeyResolver() {}

  /** Whether a system property was meant for us, even with its prefix mistyped. */
  static boolean isMeantForUs(String property) {
    return property.contains(".")
        && EditDistance.between(StringUtils.substringBefore(property, "."), "cukesight") <= 2;
  }

  static String ofProperty(String typed, String source) {
    String name = typed.strip().toLowerCase(Locale.ROOT);
    if (FIXED.contains(name) || DEVICE_KEY.matcher(name).matches()) {
      return name;
    }
    if (name.matches("[\"}].*") && !name.contains(SettingKey.PREFIX)) {
      throw new SettingsException(
          "The line that starts with %s in %s is no setting. Write a JSON value on one line, or name a file that holds it."
              .formatted(typed, source));
    }
    String hyphenated = name.replace('_', '-');
    if (DEVICE_KEY.matcher(hyphenated).matches()) {
      throw unknown(typed, source, hyphenated, List.of(hyphenated));
    }
    String comparable = isMeantForUs(name) ? name : SettingKey.PREFIX + name;
    return TaggedModelKeys.ofProperty(name)
        .orElseThrow(() -> unknown(typed, source, comparable, candidatesFor(comparable)));
  }

  static String ofVariable(String variable) {
    for (String name : FIXED) {
      if (variable.equals(asVariable(name))) {
        return name;
      }
    }
    Matcher device = DEVICE_VARIABLE.matcher(variable);
    if (device.matches()) {
      return ("cukesight.device." + device.group(1) + "." + device.group(2))
          .toLowerCase(Locale.ROOT)
          .replace('_', '-');
    }
    List<String> known =
        candidatesFor(variable).stream().map(SettingKeyResolver::asVariable).toList();
    return TaggedModelKeys.ofVariable(variable)
        .orElseThrow(() -> unknown(variable, ENVIRONMENT, variable, known));
  }

  /** Refuses a well-formed name that only the other keys show to be misspelt. */
  static void refuseTypo(RawSetting given, Collection<String> keys) {
    Optional<String> meant = TaggedModelKeys.meantBy(given.key(), keys);
    if (meant.isPresent()) {
      String name = given.source().equals(ENVIRONMENT) ? asVariable(meant.get()) : meant.get();
      throw unknown(given.typed(), given.source(), name, List.of(name));
    }
  }

  private static String asVariable(String name) {
    return name.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");
  }

  private static List<String> candidatesFor(String typed) {
    Matcher name = DEVICE_NAME.matcher(typed);
    String device =
        "cukesight.device." + (name.find() ? name.group(1).toLowerCase(Locale.ROOT) : "NAME");
    List<String> candidates = new ArrayList<>(FIXED);
    OF_A_DEVICE.forEach(key -> candidates.add(device + "." + key));
    TaggedModelKeys.candidatesFor(typed).forEach(candidates::add);
    return candidates;
  }

  private static SettingsException unknown(
      String typed, String source, String comparable, List<String> known) {
    return new SettingsException(
        "There is no setting \"%s\" (given in %s). Did you mean \"%s\"?"
            .formatted(typed, source, EditDistance.nearest(comparable, known, 1).get(0)));
  }
}
