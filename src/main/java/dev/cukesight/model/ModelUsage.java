package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * What some calls to models took. A call is one question, with any retries.
 *
 * @param cost empty unless every call had a price, as a partial sum would be taken for the total
 * @param estimated whether any of the tokens are our estimate, not an endpoint's count
 * @param time spent in requests, without pauses and waits for a turn
 */
@API(status = INTERNAL)
public record ModelUsage(
    long calls,
    long inputTokens,
    long outputTokens,
    Optional<BigDecimal> cost,
    boolean estimated,
    Duration time) {
  public static final ModelUsage NONE =
      new ModelUsage(0, 0, 0, Optional.empty(), false, Duration.ZERO);

  public ModelUsage plus(ModelUsage other) {
    if (equals(NONE) || other.equals(NONE)) {
      return equals(NONE) ? other : this;
    }
    return new ModelUsage(
        calls + other.calls,
        inputTokens + other.inputTokens,
        outputTokens + other.outputTokens,
        cost.flatMap(mine -> other.cost.map(mine::add)),
        estimated || other.estimated,
        time.plus(other.time));
  }

  /** Such as "1200 tokens in, 80 out (estimated), cost 0.0038". The cost is not rounded. */
  public String tokensAndCost() {
    String tokens = inputTokens + " tokens in, " + outputTokens + " out";
    return tokens
        + (estimated ? " (estimated)" : "")
        + cost.map(amount -> ", cost " + amount.stripTrailingZeros().toPlainString()).orElse("");
  }
}
