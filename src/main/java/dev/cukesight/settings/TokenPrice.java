package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.math.BigDecimal;
import org.apiguardian.api.API;

/** What a million tokens cost, in whichever currency the user thinks in. */
@API(status = INTERNAL)
public record TokenPrice(BigDecimal input, BigDecimal output) {
  public BigDecimal of(long inputTokens, long outputTokens) {
    return input
        .multiply(BigDecimal.valueOf(inputTokens))
        .add(output.multiply(BigDecimal.valueOf(outputTokens)))
        .movePointLeft(6);
  }
}
