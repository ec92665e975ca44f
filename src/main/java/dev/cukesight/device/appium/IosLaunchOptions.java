package dev.cukesight.device.appium;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.settings.LocaleSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The arguments and environment that start an iOS app, which hold its language and time zone. The
 * driver passes them to the first start alone, so every later start must repeat them.
 */
record IosLaunchOptions(List<String> arguments, Map<String, String> variables) {
  private static final String LANGUAGES = "-AppleLanguages";
  private static final String LOCALE = "-AppleLocale";

  /** The driver's own language and locale would change a simulator for later scenarios too. */
  static void addCapabilities(LocaleSettings wanted, ObjectNode capabilities) {
    if (!wanted.languageTag().isEmpty()) {
      ArrayNode arguments = capabilities.withArray("/processArguments/args");
      argumentsFor(wanted.languageTag()).forEach(arguments::add);
    }
    if (!wanted.zoneId().isEmpty()) {
      capabilities.put("appTimeZone", wanted.zoneId());
    }
  }

  /** Reads the capabilities as the driver does. */
  static IosLaunchOptions of(RequestedCapabilities requested) {
    List<String> arguments = new ArrayList<>();
    Map<String, String> variables = new HashMap<>();
    requested.get("processArguments/args").forEach(word -> arguments.add(word.asText()));
    requested
        .get("processArguments/env")
        .properties()
        .forEach(entry -> variables.put(entry.getKey(), entry.getValue().asText()));
    String language = requested.get("language").asText();
    String locale = requested.get("locale").asText();
    String zone = requested.get("appTimeZone").asText();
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

  boolean isEmpty() {
    return arguments.isEmpty() && variables.isEmpty();
  }

  /** Whether the user's capabilities have left the scenario's language and time zone in force. */
  boolean keeps(LocaleSettings wanted) {
    String tag = wanted.languageTag();
    return (wanted.zoneId().isEmpty() || wanted.zoneId().equals(variables.get("TZ")))
        && (tag.isEmpty()
            || (Collections.indexOfSubList(arguments, argumentsFor(tag)) >= 0
                && Collections.frequency(arguments, LANGUAGES) == 1
                && Collections.frequency(arguments, LOCALE) == 1));
  }

  private static List<String> argumentsFor(String tag) {
    String locale = tag.replaceFirst("-([A-Z]{2}|\\d{3})$", "_$1");
    return List.of(LANGUAGES, "(" + tag + ")", LOCALE, locale);
  }
}
