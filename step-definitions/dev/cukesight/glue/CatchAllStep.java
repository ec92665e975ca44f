package dev.cukesight.glue;

import dev.cukesight.device.ShutdownGuard;
import io.cucumber.core.backend.ParameterInfo;
import io.cucumber.core.backend.StepDefinition;
import io.cucumber.core.backend.TypeResolver;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Our one step definition. Cucumber has no fallback, so its pattern leaves out the team's own
 * steps.
 */
final class CatchAllStep implements StepDefinition, BuiltInGlueLocation {
  private final Supplier<StepRouter> routes;
  private final Supplier<Optional<RunningScenario>> scenario;

  CatchAllStep(Supplier<StepRouter> routes, Supplier<Optional<RunningScenario>> scenario) {
    this.routes = routes;
    this.scenario = scenario;
  }

  @Override
  public String getPattern() {
    return routes.get().pattern();
  }

  /**
   * Asked at load time for the most that a step can have, and again before each step for its true
   * number.
   */
  @Override
  public List<ParameterInfo> parameterInfos() {
    return Collections.nCopies(
        scenario.get().map(RunningScenario::argumentCount).orElse(2), new AsWritten());
  }

  @Override
  public void execute(@Nullable Object[] arguments) {
    try {
      scenario.get().orElseThrow().performStep();
    } finally {
      ShutdownGuard.blockIfShuttingDown();
    }
  }

  private record AsWritten() implements ParameterInfo {
    @Override
    public Type getType() {
      return Object.class;
    }

    @Override
    public boolean isTransposed() {
      return false;
    }

    @Override
    public TypeResolver getTypeResolver() {
      return this::getType;
    }
  }
}
