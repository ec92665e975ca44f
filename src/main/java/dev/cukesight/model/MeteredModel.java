package dev.cukesight.model;

import dev.cukesight.evidence.Evidence;
import dev.cukesight.settings.Price;
import java.time.Duration;
import java.util.Optional;

/**
 * A model for one scenario: each call is held against the budget, and noted on the running step.
 */
record MeteredModel(Billable model, Optional<Price> price, Ledger ledger, Evidence evidence)
    implements Model {
  @Override
  public String name() {
    return model.name();
  }

  @Override
  public String ask(Prompt prompt) {
    Call call = new Call();
    try {
      return model.ask(prompt, call);
    } finally {
      if (call.isUnderWay()) {
        evidence.note(CallNote.TITLE, CallNote.of(name(), call.usage));
      }
    }
  }

  private final class Call implements Meter {
    private Usage usage = Usage.NONE;

    boolean isUnderWay() {
      return usage.calls() > 0;
    }

    @Override
    public void check() {
      if (isUnderWay()) {
        ledger.checkForARetry(name());
      } else {
        ledger.checkForANewCall(name());
      }
    }

    @Override
    public void admit() {
      if (isUnderWay()) {
        ledger.checkForARetry(name());
      } else {
        ledger.startCall(name());
      }
    }

    @Override
    public void record(Tokens tokens, Duration time) {
      Usage request =
          new Usage(
              isUnderWay() ? 0 : 1,
              tokens.input(),
              tokens.output(),
              price.map(known -> known.of(tokens.input(), tokens.output())),
              tokens.estimated(),
              time);
      usage = usage.plus(request);
      ledger.add(request);
    }
  }
}
