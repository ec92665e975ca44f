package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** The note that a call leaves on its step. Reports see only notes, so it can be read back. */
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
    return FIGURES
        .matcher(text)
        .results()
        .findFirst()
        .map(
            figures ->
                new ModelUsage(
                    1,
                    Long.parseLong(figures.group(1)),
                    Long.parseLong(figures.group(2)),
                    Optional.ofNullable(figures.group(4)).map(BigDecimal::new),
                    figures.group(3) != null,
                    Duration.ofMillis(Long.parseLong(figures.group(5)))));
  }
}
