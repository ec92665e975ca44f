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
 * @param part the one part of the screen that the claim is about, as in "the dialog shows"
 * @param timeLimit how long the claim may take to come true; empty when it is about the screen as
 *     it is
 */
@API(status = INTERNAL)
public record Claim(
    String text,
    ScreenOrPage extent,
    List<MeasurableForm> forms,
    Optional<Target> part,
    Optional<TimeLimit> timeLimit) {
  /** The time that the claim names; none for "eventually", which has the timeout. */
  public record TimeLimit(Optional<Duration> time) {}

  /** What a claim's words may be about, whatever its form. */
  public enum Topic {
    DENIAL,
    UNIVERSAL,
    LEAVING,
    LOADING,
    OVERLAY,
    MESSAGE,
    BROWSER
  }

  /** Reads any sentence as a claim, even a sentence that a check could read. */
  public static Claim of(String text) {
    return ClaimReader.claim(Sentence.of(text));
  }

  public boolean speaksOf(Topic topic) {
    return new ChartParser(text).mentions(topic.name().toLowerCase(Locale.ROOT) + "-word");
  }

  /** Whether it says "screen", and so plainly means the viewport alone. */
  public boolean namesTheScreen() {
    return new ChartParser(text).mentions("the-screen");
  }

  /** Whether one of its forms says that something is not there, or not there too often. */
  public boolean setsALimit() {
    return forms.stream()
        .anyMatch(
            form ->
                form instanceof MeasurableForm.NoDefects
                    || (form instanceof MeasurableForm.HasAppearance appearance
                        && !appearance.wanted())
                    || (form instanceof MeasurableForm.Count count
                        && count.range().hasUpperLimit()));
  }

  /** The text for a model, which takes a claim to be about the screen unless it says otherwise. */
  public String withItsExtent() {
    ChartParser chart = new ChartParser(text);
    boolean namesThePage =
        chart.tokens().words().stream().anyMatch(ClaimReader.WORDS.words("page")::contains)
            || ClaimReader.WORDS.words("page-in-text").stream().anyMatch(text::contains);
    boolean unsaid =
        extent == ScreenOrPage.PAGE && !chart.startsWith("perception") && !namesThePage;
    return unsaid ? text + " (on the whole page)" : text;
  }

  /** Zero, unless the claim says that something stays away for some time. */
  public Duration watchTime() {
    return ClaimReader.watchOf(new ChartParser(text));
  }

  public boolean hasASelector() {
    ChartParser chart = new ChartParser(text);
    return chart
        .anywhere("selector-head")
        .anyMatch(head -> TargetReader.selectorIn(chart, head).isPresent());
  }

  public List<String> quotations() {
    return QuotedParts.in(text).literals();
  }
}
