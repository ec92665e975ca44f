package dev.cukesight.device.appium;

import dev.cukesight.settings.LocaleSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What an iOS app is started with, which holds its language and time zone. The driver passes it on
 * the first start alone, so every later start must repeat it.
 */
record IosLaunchOptions(List<String> arguments, Map<String, String> variables) {
  private static final String LANGUAGES = "-AppleLanguages";
  private static final String LOCALE = "-AppleLocale";

  /** The driver's own language and locale would change a simulator for later scenarios too. */
  static Map<String, Object> capabilities(LocaleSettings locality) {
    Map<String, Object> capabilities = new HashMap<>();
    if (!locality.languageTag().isEmpty()) {
      capabilities.put("processArguments", Map.of("args", speaking(locality.languageTag())));
    }
    if (!locality.zoneId().isEmpty()) {
      capabilities.put("appTimeZone", locality.zoneId());
    }
    return capabilities;
  }

  /** As the driver reads the capabilities. */
  static IosLaunchOptions of(RequestedCapabilities requested) {
    List<String> arguments = new ArrayList<>();
    Map<String, String> variables = new HashMap<>();
    requested.at("/appium:processArguments/args").forEach(word -> arguments.add(word.asText()));
    requested
        .at("/appium:processArguments/env")
        .properties()
        .forEach(variable -> variables.put(variable.getKey(), variable.getValue().asText()));
    String language = requested.at("/appium:language").asText();
    String locale = requested.at("/appium:locale").asText();
    String zone = requested.at("/appium:appTimeZone").asText();
    if (!language.isEmpty()) {
      arguments.addAll(List.of(LANGUAGES, "(" + language + ")"));
    }
    if (!locale.isEmpty()) {
      arguments.addAll(List.of(LOCALE, locale));
    }
    if (!zone.isEmpty()) {
      variables.put("TZ", zone);
    }
    return new IosLaunchOptions(arguments, variables);
  }

  boolean isPlain() {
    return arguments.isEmpty() && variables.isEmpty();
  }

  /** Whether the user's capabilities have left the scenario's wishes alone. */
  boolean keeps(LocaleSettings locality) {
    String tag = locality.languageTag();
    return (locality.zoneId().isEmpty() || locality.zoneId().equals(variables.get("TZ")))
        && (tag.isEmpty()
            || (Collections.indexOfSubList(arguments, speaking(tag)) >= 0
                && Collections.frequency(arguments, LANGUAGES) == 1
                && Collections.frequency(arguments, LOCALE) == 1));
  }

  private static List<String> speaking(String tag) {
    return List.of(
        LANGUAGES, "(" + tag + ")", LOCALE, tag.replaceFirst("-([A-Z]{2}|\\d{3})$", "_$1"));
  }
}
