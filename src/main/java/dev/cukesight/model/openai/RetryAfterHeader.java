package dev.cukesight.model.openai;

import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import okhttp3.Headers;

/** Reads how long an endpoint asks to be left alone. */
final class RetryAfterHeader {
  private static final long LONGEST_MILLIS = Duration.ofDays(365).toMillis();

  private RetryAfterHeader() {}

  /** Empty when no header says so in a known form. */
  static Optional<Duration> in(Headers headers, Instant now) {
    Optional<String> retryAfter = first(headers, "Retry-After");
    // A date is by the endpoint's clock, which may differ from ours.
    Instant sent = first(headers, "Date").flatMap(RetryAfterHeader::date).orElse(now);
    return first(headers, "retry-after-ms")
        .flatMap(text -> length(text, 1))
        .or(() -> retryAfter.flatMap(text -> length(text, 1000)))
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

  static Optional<Duration> length(String number, int millisPerUnit) {
    if (!number.matches("\\d+(\\.\\d+)?")) {
      return Optional.empty();
    }
    double millis = Math.ceil(Double.parseDouble(number) * millisPerUnit);
    return Optional.of(Duration.ofMillis((long) Math.min((double) LONGEST_MILLIS, millis)));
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
