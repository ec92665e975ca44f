package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * A statement about what the screen shows.
 *
 * @param text the user's own words, which are what a model reads
 * @param forms all of which must hold; empty when the wording is not one that measurement reads
 * @param part the one part of the screen that it is about, as in "the dialog shows"
 * @param patience how long it may take to come true; empty when it is about the screen as it is
 */
@API(status = INTERNAL)
public record Claim(
    String text,
    Extent extent,
    List<Form> forms,
    Optional<Form.Thing> part,
    Optional<Patience> patience) {
  /** The time that the claim names; none for "eventually", which has the timeout. */
  public record Patience(Optional<Duration> time) {}

  /** Whether it says "screen", and so plainly means the viewport alone. */
  public boolean namesTheScreen() {
    return new Chart(text).anywhere("the-screen").findAny().isPresent();
  }

  public List<String> quotations() {
    return Quotes.in(text).literals();
  }

  /** Any sentence as a claim, also one that a check could read. */
  public static Claim of(String text) {
    return ClaimReader.claim(Sentence.of(text));
  }
}
