package dev.cukesight.model;

import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.settings.TokenPrice;
import java.time.Duration;
import java.util.Optional;

/**
 * A model for one scenario: each call is held against the budget, and noted on the running step.
 */
record MeteredModel(
    MeterableModel model, Optional<TokenPrice> price, BudgetTracker ledger, AttachmentSink evidence)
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
        evidence.note(ModelCallNote.TITLE, ModelCallNote.of(name(), call.usage));
      }
    }
  }

  private final class Call implements CallMeter {
    private ModelUsage usage = ModelUsage.NONE;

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
    public void record(TokenCount tokens, Duration time) {
      ModelUsage request =
          new ModelUsage(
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
