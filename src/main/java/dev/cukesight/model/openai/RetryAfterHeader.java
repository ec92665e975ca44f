package dev.cukesight.model.openai;

import com.openai.core.http.Headers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** Reads how long an endpoint asks to be left alone. */
final class RetryAfterHeader {
  private static final BigDecimal LONGEST_MILLIS =
      BigDecimal.valueOf(Duration.ofDays(365).toMillis());

  private RetryAfterHeader() {}

  /** Empty when it does not say, or in no form that we know. */
  static Optional<Duration> in(Headers headers, Instant now) {
    Optional<String> retryAfter = first(headers, "Retry-After");
    // A date is by the endpoint's clock, which may differ from ours.
    Instant sent = first(headers, "Date").flatMap(RetryAfterHeader::date).orElse(now);
    return first(headers, "retry-after-ms")
        .flatMap(text -> length(text, 0))
        .or(() -> retryAfter.flatMap(text -> length(text, 3)))
        .or(
            () ->
                retryAfter
                    .flatMap(RetryAfterHeader::date)
                    .map(until -> Duration.between(sent, until)))
        .filter(length -> !length.isNegative());
  }

  private static Optional<String> first(Headers headers, String name) {
    return headers.values(name).stream().findFirst().map(String::strip);
  }

  private static Optional<Duration> length(String text, int placesToMillis) {
    return Optional.of(text)
        .filter(number -> number.matches("\\d+(\\.\\d+)?"))
        .map(number -> new BigDecimal(number).movePointRight(placesToMillis).min(LONGEST_MILLIS))
        .map(millis -> Duration.ofMillis(millis.setScale(0, RoundingMode.UP).longValue()));
  }

  private static Optional<Instant> date(String text) {
    try {
      return Optional.of(
          ZonedDateTime.parse(text, DateTimeFormatter.RFC_1123_DATE_TIME).toInstant());
    } catch (DateTimeParseException notADate) {
      return Optional.empty();
    }
  }
}
