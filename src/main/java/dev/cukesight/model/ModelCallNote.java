package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** The note that a call leaves on its step. Reports read their figures back from it. */
@API(status = INTERNAL)
public final class ModelCallNote {
  public static final String TITLE = "Model call";

  private static final Pattern FIGURES =
      Pattern.compile(
          ": (\\d{1,18}) tokens in, (\\d{1,18}) out( \\(estimated\\))?(?:, cost (\\d+(?:\\.\\d+)?))?, (\\d{1,18}) ms$");

  private ModelCallNote() {}

  static String of(String model, ModelUsage call) {
    return model + ": " + call.tokensAndCost() + ", " + call.time().toMillis() + " ms";
  }

  /** Empty for a text that is no such note. */
  public static Optional<ModelUsage> read(String text) {
    Matcher figures = FIGURES.matcher(text);
    if (!figures.find()) {
      return Optional.empty();
    }
    long input = Long.parseLong(figures.group(1));
    long output = Long.parseLong(figures.group(2));
    Optional<BigDecimal> cost = Optional.ofNullable(figures.group(4)).map(BigDecimal::new);
    Duration time = Duration.ofMillis(Long.parseLong(figures.group(5)));
    return Optional.of(new ModelUsage(1, input, output, cost, figures.group(3) != null, time));
  }
}
