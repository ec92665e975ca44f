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

/**
 * One setting as the user gave it. A name that is no setting is refused, with the nearest key as a
 * suggestion.
 *
 * @param source where it was given, for messages
 */
record RawSetting(String typed, String source, String value) {
  static final String ENVIRONMENT = "the environment";
  static final String OPTION = "a -D option";
  private static final List<String> FIXED =
      Stream.of(SettingKey.values()).map(key -> key.fullName).toList();
  private static final List<String> OF_A_DEVICE =
      Stream.concat(
              Stream.of("base-url", "emulate", "viewport"),
              DeviceSettingsReader.CONNECTION_KEYS.stream())
          .toList();
  private static final String DEVICE_OPTION = "(" + String.join("|", OF_A_DEVICE) + ")";
  static final Pattern DEVICE_KEY =
      Pattern.compile("cukesight\\.device\\.([a-z0-9-]+)\\." + DEVICE_OPTION);
  private static final Pattern DEVICE_VARIABLE =
      Pattern.compile("CUKESIGHT_DEVICE_([A-Z0-9_]+?)_" + asVariable(DEVICE_OPTION));
  private static final Pattern DEVICE_NAME = Pattern.compile("(?i)device[._]([a-z0-9-]+)[._]");

  /** Whether a system property was meant for us, even with its prefix mistyped. */
  static boolean isMeantForUs(String property) {
    return property.contains(".")
        && EditDistance.between(StringUtils.substringBefore(property, "."), "cukesight") <= 2;
  }

  /** The key that the typed name stands for. */
  String key() {
    return source.equals(ENVIRONMENT) ? keyOfVariable() : keyOfProperty();
  }

  /** Refuses a well-formed name that only the other keys show to be misspelt. */
  void refuseTypo(Collection<String> keys) {
    Optional<String> meant = TaggedModelKeys.meantBy(key(), keys);
    if (meant.isPresent()) {
      throw unknown(meant.get());
    }
  }

  /** For a -D option of our own command, where "model=…" can only mean "cukesight.model=…". */
  void refuseWithoutPrefix() {
    if (FIXED.contains(SettingKey.PREFIX + typed)) {
      throw unknown(SettingKey.PREFIX + typed);
    }
  }

  private String keyOfProperty() {
    String name = typed.strip().toLowerCase(Locale.ROOT);
    if (FIXED.contains(name) || DEVICE_KEY.matcher(name).matches()) {
      return name;
    }
    if (name.matches("[\"}].*") && !name.contains(SettingKey.PREFIX)) {
      throw new SettingsException(
          "The line that starts with %s in %s is no setting. Write a JSON value on one line, or name a file that holds it."
              .formatted(typed, source));
    }
    if (DEVICE_KEY.matcher(name.replace('_', '-')).matches()) {
      throw unknown(name.replace('_', '-'));
    }
    String prefixed = isMeantForUs(name) ? name : SettingKey.PREFIX + name;
    return TaggedModelKeys.ofProperty(name).orElseThrow(() -> unknown(nearestTo(prefixed)));
  }

  private String keyOfVariable() {
    Matcher device = DEVICE_VARIABLE.matcher(typed);
    if (device.matches()) {
      String key = "cukesight.device." + device.group(1) + "." + device.group(2);
      return key.toLowerCase(Locale.ROOT).replace('_', '-');
    }
    return FIXED.stream()
        .filter(key -> typed.equals(asVariable(key)))
        .findFirst()
        .or(() -> TaggedModelKeys.ofVariable(typed))
        .orElseThrow(() -> unknown(nearestTo(typed)));
  }

  private String nearestTo(String name) {
    Matcher device = DEVICE_NAME.matcher(name);
    String deviceName = device.find() ? device.group(1).toLowerCase(Locale.ROOT) : "NAME";
    List<String> keys = new ArrayList<>(FIXED);
    OF_A_DEVICE.forEach(option -> keys.add("cukesight.device." + deviceName + "." + option));
    TaggedModelKeys.candidatesFor(name).forEach(keys::add);
    return EditDistance.nearest(name, keys.stream().map(this::asTypedHere).toList(), 1).get(0);
  }

  private SettingsException unknown(String meant) {
    return new SettingsException(
        "There is no setting \"%s\" (given in %s). Did you mean \"%s\"?"
            .formatted(typed, source, asTypedHere(meant)));
  }

  private String asTypedHere(String key) {
    return source.equals(ENVIRONMENT) ? asVariable(key) : key;
  }

  private static String asVariable(String name) {
    return name.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");
  }
}
