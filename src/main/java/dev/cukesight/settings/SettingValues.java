package dev.cukesight.settings;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The texts of the settings that the user gave, by key. */
final class SettingValues {
  private static final Pattern QUOTED = Pattern.compile("[\"'“‘](.*)[\"'”’]");

  private final Map<String, String> byKey = new TreeMap<>();

  /** A later value replaces an earlier one. */
  void put(String key, String typed) {
    String value = typed.replace('\u00a0', ' ').strip();
    Matcher quoted = QUOTED.matcher(value);
    byKey.put(key, quoted.matches() ? quoted.group(1) : value);
  }

  Set<String> keys() {
    return byKey.keySet();
  }

  SettingValue get(SettingKey key) {
    return get(key.fullName, key.byDefault);
  }

  SettingValue get(String key, String byDefault) {
    String text = byKey.getOrDefault(key, "");
    return new SettingValue(key, text.isEmpty() ? byDefault : text);
  }
}
