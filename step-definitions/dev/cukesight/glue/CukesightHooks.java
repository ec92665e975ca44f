package dev.cukesight.glue;

import io.cucumber.core.backend.HookDefinition;
import io.cucumber.core.backend.StaticHookDefinition;
import io.cucumber.core.backend.TestCaseState;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Our hooks. They have the lowest order, so they begin before the team's own and end after them.
 */
final class CukesightHooks {
  /** Not the least integer: Cucumber subtracts orders to compare them. */
  private static final int OUTERMOST = -1_000_000_000;

  private CukesightHooks() {}

  record OfRun(Runnable body) implements StaticHookDefinition, BuiltInGlueLocation {
    @Override
    public void execute() {
      body.run();
    }

    @Override
    public int getOrder() {
      return OUTERMOST;
    }
  }

  /** The type is a name, as an older Cucumber has no HookType. */
  record OfScenario(String type, Consumer<TestCaseState> body)
      implements HookDefinition, BuiltInGlueLocation {
    @Override
    public void execute(TestCaseState state) {
      body.accept(state);
    }

    @Override
    public String getTagExpression() {
      return "";
    }

    @Override
    public int getOrder() {
      return OUTERMOST;
    }

    @Override
    public Optional<HookDefinition.HookType> getHookType() {
      return Optional.of(HookDefinition.HookType.valueOf(type));
    }
  }
}
