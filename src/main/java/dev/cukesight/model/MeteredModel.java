package dev.cukesight.model;

import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.settings.ModelSettings;

/**
 * A model for one scenario: each call is held against the budget, and noted on the running step.
 */
record MeteredModel(
    ModelSettings settings, RetryingModel model, BudgetTracker budget, AttachmentSink evidence)
    implements Model {
  @Override
  public String name() {
    return settings.name();
  }

  @Override
  public String ask(Prompt prompt) {
    BudgetTracker.Call call = budget.new Call(settings);
    try {
      return model.ask(prompt, call);
    } finally {
      call.usage()
          .ifPresent(usage -> evidence.note(ModelCallNote.TITLE, ModelCallNote.of(name(), usage)));
    }
  }
}
