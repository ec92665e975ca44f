package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.math.BigDecimal;
import java.util.Optional;
import org.apiguardian.api.API;

/** The most that one run may spend on all its models together. An empty limit is none. */
@API(status = INTERNAL)
public record ModelBudget(Optional<Long> calls, Optional<Long> tokens, Optional<BigDecimal> cost) {
  public boolean isSet() {
    return calls.isPresent() || tokens.isPresent() || cost.isPresent();
  }
}
