package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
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
    ScreenOrPage extent,
    List<MeasurableForm> forms,
    Optional<MeasurableForm.Thing> part,
    Optional<TimeLimit> timeLimit) {
  /** The time that the claim names; none for "eventually", which has the timeout. */
  public record TimeLimit(Optional<Duration> time) {}

  /** Whether it says "screen", and so plainly means the viewport alone. */
  public boolean namesTheScreen() {
    return new ChartParser(text).anywhere("the-screen").findAny().isPresent();
  }

  /** What its words may be about, whatever its form. */
  public enum Topic {
    DENIAL,
    UNIVERSAL,
    LEAVING,
    LOADING,
    OVERLAY,
    MESSAGE,
    BROWSER
  }

  public boolean speaksOf(Topic topic) {
    return ClaimReader.mentions(
        new ChartParser(text), topic.name().toLowerCase(Locale.ROOT) + "-word");
  }

  /** For a model, which takes a claim to be about the screen unless it says otherwise. */
  public String withItsExtent() {
    ChartParser chart = new ChartParser(text);
    boolean unsaid =
        extent == ScreenOrPage.PAGE
            && !chart.startsWith("perception")
            && !chart.tokens().words().contains("page")
            && !text.contains("页面");
    return unsaid ? text + " (on the whole page)" : text;
  }

  /** Zero, unless it says that something stays away for some time. */
  public Duration watchTime() {
    return ClaimReader.watchOf(new ChartParser(text));
  }

  public List<String> quotations() {
    return QuotedParts.in(text).literals();
  }

  /** Any sentence as a claim, also one that a check could read. */
  public static Claim of(String text) {
    return ClaimReader.claim(Sentence.of(text));
  }
}
