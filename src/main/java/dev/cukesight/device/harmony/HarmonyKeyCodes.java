package dev.cukesight.device.harmony;

import static java.util.Map.entry;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** HarmonyOS's key codes, by the names of the UI Events standard. */
final class HarmonyKeyCodes {
  private static final int ZERO = 2000;
  private static final int LETTER_A = 2017;
  private static final int F1 = 2090;
  private static final int MOST_AT_ONCE = 3;
  private static final Map<String, Integer> NAMED =
      Map.ofEntries(
          entry("arrowup", 2012),
          entry("arrowdown", 2013),
          entry("arrowleft", 2014),
          entry("arrowright", 2015),
          entry("alt", 2045),
          entry("shift", 2047),
          entry("tab", 2049),
          entry("space", 2050),
          entry("enter", 2054),
          entry("backspace", 2055),
          entry("pageup", 2068),
          entry("pagedown", 2069),
          entry("escape", 2070),
          entry("delete", 2071),
          entry("control", 2072),
          entry("meta", 2076),
          entry("home", 2081),
          entry("end", 2082),
          entry("insert", 2083));

  private HarmonyKeyCodes() {}

  /** What uitest takes for a key, or for a chord such as "Control+a". */
  static Optional<List<String>> codesOf(String key) {
    if (key.equals("GoBack") || key.equals("GoHome")) {
      return Optional.of(List.of(key.substring("Go".length())));
    }
    List<String> names = List.of(key.toLowerCase(Locale.ROOT).split("\\+", -1));
    List<String> codes =
        names.stream().flatMap(name -> codeOf(name).stream()).map(String::valueOf).toList();
    return Optional.of(codes)
        .filter(all -> all.size() == names.size() && all.size() <= MOST_AT_ONCE);
  }

  private static Optional<Integer> codeOf(String name) {
    if (name.matches("[a-z]")) {
      return Optional.of(LETTER_A + name.charAt(0) - 'a');
    } else if (name.matches("\\d")) {
      return Optional.of(ZERO + Integer.parseInt(name));
    } else if (name.matches("f([1-9]|1[012])")) {
      return Optional.of(F1 + Integer.parseInt(name.substring(1)) - 1);
    }
    return Optional.ofNullable(NAMED.get(name));
  }
}
