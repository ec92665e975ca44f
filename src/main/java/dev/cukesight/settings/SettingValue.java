package dev.cukesight.settings;

import java.math.BigDecimal;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** One setting's text, which is read as its type or refused with an example of a right value. */
record SettingValue(String key, String text) {
  private static final Pattern DURATION = Pattern.compile("(?i)(\\d{1,6}(?:\\.\\d+)?) ?(ms|s|m)");
  private static final Map<String, Integer> MILLIS_BY_UNIT =
      Map.of("ms", 1, "s", 1000, "m", 60_000);
  private static final String DECIMAL = "(?:\\d{1,12}(?:\\.\\d{1,12})?|\\.\\d{1,12})";

  boolean isSet() {
    return !text.isEmpty();
  }

  String oneOf(String... choices) {
    return Stream.of(choices)
        .filter(text::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(() -> wrong("one of " + String.join(", ", choices)));
  }

  boolean isTrue() {
    return oneOf("true", "false").equals("true");
  }

  int between(int least, int most) {
    int number = text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
    if (number < least || number > most) {
      throw wrong("a whole number from %d to %d".formatted(least, most));
    }
    return number;
  }

  double between(double least, double most) {
    double number = text.matches(DECIMAL) ? Double.parseDouble(text) : -1;
    if (number < least || number > most) {
      throw wrong("a number from %s to %s".formatted(plain(least), plain(most)));
    }
    return number;
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  Optional<Long> count() {
    return matching("\\d{1,18}", "a whole number, such as 200").map(Long::valueOf);
  }

  Optional<BigDecimal> amount() {
    return matching(DECIMAL, "an amount with no currency sign, such as 2.50").map(BigDecimal::new);
  }

  Optional<TokenPrice> price() {
    return matching(DECIMAL + " */ *" + DECIMAL, "INPUT/OUTPUT per million tokens, such as 2.50/10")
        .map(both -> StringUtils.split(both, " /"))
        .map(parts -> new TokenPrice(new BigDecimal(parts[0]), new BigDecimal(parts[1])));
  }

  /** A wrong value is not repeated, as it is likely to be the key itself. */
  Optional<String> variableName() {
    if (!text.matches("([A-Z_][A-Z0-9_]*)?")) {
      throw refusal(
          "must be the name of an environment variable in capitals, such as LOCAL_API_KEY, and not the key itself.");
    }
    return Optional.of(text).filter(given -> isSet());
  }

  private Optional<String> matching(String form, String wanted) {
    if (isSet() && !text.matches(form)) {
      throw wrong(wanted);
    }
    return Optional.of(text).filter(given -> isSet());
  }

  Duration duration() {
    Matcher parts = DURATION.matcher(text.toLowerCase(Locale.ROOT));
    double amount = parts.matches() ? Double.parseDouble(parts.group(1)) : 0;
    long millis =
        amount == 0 ? 0 : Math.round(amount * MILLIS_BY_UNIT.getOrDefault(parts.group(2), 0));
    if (millis == 0) {
      throw wrong("a length of time with its unit, such as 500ms, 30s or 2m");
    }
    return Duration.ofMillis(millis);
  }

  /** Empty when unset; otherwise an address in one of the given schemes. */
  String address(String example, String... schemes) {
    if (text.isEmpty() || Stream.of(schemes).anyMatch(this::hasScheme)) {
      return text;
    }
    throw wrong("a full address, such as " + example);
  }

  String baseUrl() {
    return address("http://localhost:3000", "http", "https", "file", "demo");
  }

  /**
   * Empty for a text that is no URI. The parser's message is dropped, as it would repeat any
   * secret.
   */
  Optional<URI> uri() {
    try {
      return Optional.of(new URI(text));
    } catch (URISyntaxException notAnAddress) {
      return Optional.empty();
    }
  }

  private boolean hasScheme(String scheme) {
    boolean needsAHost = scheme.matches("http.*|socks5");
    return uri()
        .filter(uri -> scheme.equalsIgnoreCase(uri.getScheme()))
        .filter(uri -> !needsAHost || uri.getAuthority() != null)
        .isPresent();
  }

  /** Empty when unset. */
  String read(Function<String, Optional<String>> reader, String wanted) {
    return text.isEmpty() ? text : reader.apply(text).orElseThrow(() -> wrong(wanted));
  }

  Path path() {
    try {
      return Path.of(text).toAbsolutePath().normalize();
    } catch (InvalidPathException e) {
      throw wrong("a path");
    }
  }

  SettingsException wrong(String wanted) {
    return refusal("is \"%s\", but it must be %s.".formatted(withoutSecrets(), wanted));
  }

  /** For a value that must not be repeated. The complaint goes on from "The setting KEY". */
  SettingsException refusal(String complaint) {
    return new SettingsException("The setting " + key + " " + complaint);
  }

  /** Works by pattern, as a wrong address may not parse. */
  private String withoutSecrets() {
    return text.replaceFirst("(?s)^(\\w+:/+)?.*@", "$1…@").replaceFirst("(?s)\\?.+", "?…");
  }
}
