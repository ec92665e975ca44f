package dev.cukesight.studio;

import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Gives each password a name. The value stays in memory, in the environment that steps see. */
final class PasswordVariables {
  private final Map<String, String> environment;

  PasswordVariables(Map<String, String> given) {
    environment = new ConcurrentHashMap<>(given);
  }

  Map<String, String> environment() {
    return environment;
  }

  /**
   * A reference to the value, named after its field.
   *
   * @param inUse names that steps have already, which may be waiting for a value of their own
   */
  String referenceTo(String value, String field, List<String> inUse) {
    String words =
        StringUtils.strip(
            StringUtils.left(field.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]+", "_"), 30),
            "_");
    // A variable that starts with CUKESIGHT is read as a setting.
    String stem =
        words.matches("(?!CUKESIGHT)[A-Z].*") && !Words.contains(field, value) ? words : "SECRET";
    Predicate<String> hasTheValue = name -> value.equals(environment.get(name));
    Predicate<String> isFree = name -> !environment.containsKey(name) && !inUse.contains(name);
    Stream<String> numbered =
        Stream.iterate(1, n -> n + 1).map(n -> n == 1 ? stem : stem + "_" + n);
    String name =
        inUse.stream()
            .filter(hasTheValue)
            .findFirst()
            .orElseGet(() -> numbered.filter(hasTheValue.or(isFree)).findFirst().orElseThrow());
    environment.put(name, value);
    return "${secret:" + name + "}";
  }
}
