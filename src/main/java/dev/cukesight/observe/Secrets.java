package dev.cukesight.observe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/**
 * The secrets that one scenario has used. What leaves the device has their names in their place.
 */
@API(status = INTERNAL)
public final class Secrets {
  private static final Pattern REFERENCE = Pattern.compile("\\$\\{secret:([^}]*)}");

  private final Map<String, String> environment;
  private final Map<String, String> referenceByValue =
      new TreeMap<>(
          Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder()));

  public Secrets(Map<String, String> environment) {
    this.environment = environment;
  }

  public static boolean isOnlyAReference(String text) {
    return REFERENCE.matcher(text).matches();
  }

  /**
   * The text with each {@code ${secret:NAME}} replaced by its value, which is hidden from then on.
   */
  public String reveal(String text) {
    return REFERENCE
        .matcher(text)
        .replaceAll(reference -> Matcher.quoteReplacement(valueOf(reference)));
  }

  /** Whether a text reads as a reference to a secret that this scenario has not used. */
  public boolean namesAnUnusedOne(String text) {
    return REFERENCE
        .matcher(text)
        .results()
        .anyMatch(reference -> !referenceByValue.containsValue(reference.group()));
  }

  public String hide(String text) {
    if (referenceByValue.isEmpty()) {
      return text;
    }
    Pattern values =
        Pattern.compile(
            referenceByValue.keySet().stream().map(Pattern::quote).collect(joining("|")));
    return values
        .matcher(text)
        .replaceAll(
            value -> Matcher.quoteReplacement(requireNonNull(referenceByValue.get(value.group()))));
  }

  Screen hide(Screen screen) {
    return referenceByValue.isEmpty() ? screen : screen.reworded(this::hide);
  }

  /** Where a screen that has been through {@link #hide(Screen)} shows a secret. */
  List<Box> placesOn(Screen hidden) {
    return referenceByValue.isEmpty()
        ? List.of()
        : hidden.elements().stream()
            .filter(element -> REFERENCE.matcher(element.text()).find())
            .map(Element::box)
            .toList();
  }

  private String valueOf(MatchResult reference) {
    String value = environment.getOrDefault(reference.group(1), "");
    if (value.isEmpty()) {
      throw new StepUndecided(
          "The secret %s has no value.".formatted(Words.quote(reference.group(1))),
          "",
          "set the environment variable of that name.");
    }
    referenceByValue.put(value, reference.group());
    referenceByValue.put(URLEncoder.encode(value, UTF_8), reference.group());
    return value;
  }
}
