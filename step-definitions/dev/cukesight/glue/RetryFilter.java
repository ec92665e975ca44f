package dev.cukesight.glue;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.ProcessSettings;
import dev.cukesight.settings.Settings;
import java.util.List;
import java.util.Set;
import org.apiguardian.api.API;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.hierarchical.EngineExecutionContext;
import org.junit.platform.engine.support.hierarchical.ExclusiveResource;
import org.junit.platform.engine.support.hierarchical.Node;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.opentest4j.TestAbortedException;

/**
 * Has each scenario run again while it does not pass, up to {@code cukesight.retries} times. It
 * filters nothing, but puts a retrying test in each scenario's place. JUnit then sees one test with
 * the last attempt's result, so the command line, Maven and Gradle all end with the right code.
 */
@API(status = INTERNAL)
public final class RetryFilter implements PostDiscoveryFilter {
  @Override
  public FilterResult apply(TestDescriptor descriptor) {
    if (CucumberInternals.isTheEngine(descriptor)) {
      ProcessSettings.ifValid()
          .map(Settings::retries)
          .filter(retries -> retries > 0)
          .ifPresent(retries -> wrapScenariosIn(descriptor, retries));
    }
    return FilterResult.included(null);
  }

  /** Every child is added anew, which keeps their order. */
  private static void wrapScenariosIn(TestDescriptor parent, int retries) {
    for (TestDescriptor child : List.copyOf(parent.getChildren())) {
      wrapScenariosIn(child, retries);
      parent.removeChild(child);
      boolean wraps = child.isTest() && !(child instanceof RetryingScenario);
      parent.addChild(wraps ? new RetryingScenario(child, retries) : child);
    }
  }

  private static final class RetryingScenario extends AbstractTestDescriptor
      implements Node<EngineExecutionContext> {
    private final Node<EngineExecutionContext> scenario;
    private final Set<TestTag> tags;
    private final int retries;

    @SuppressWarnings("unchecked") // The context that it is handed is its own engine's.
    RetryingScenario(TestDescriptor scenario, int retries) {
      super(scenario.getUniqueId(), scenario.getDisplayName(), scenario.getSource().orElse(null));
      this.scenario = (Node<EngineExecutionContext>) scenario;
      this.tags = scenario.getTags();
      this.retries = retries;
    }

    @Override
    public EngineExecutionContext execute(
        EngineExecutionContext context, DynamicTestExecutor executor) throws Exception {
      for (int retry = 0; ; retry++) {
        CurrentAttempt attempt = CurrentAttempt.begin(retry > 0);
        try (attempt) {
          return scenario.execute(context, executor);
        } catch (TestAbortedException skipped) {
          // A skipped test does not fail the build, and this one has yet to pass.
          throw retry == 0
              ? skipped
              : new IllegalStateException(
                  "The scenario did not pass, and its retry was skipped.", skipped);
        } catch (Exception | AssertionError notPassed) {
          if (retry == retries || !attempt.isWorthRetrying()) {
            throw notPassed;
          }
        }
      }
    }

    @Override
    public SkipResult shouldBeSkipped(EngineExecutionContext context) throws Exception {
      return scenario.shouldBeSkipped(context);
    }

    @Override
    public Set<ExclusiveResource> getExclusiveResources() {
      return scenario.getExclusiveResources();
    }

    @Override
    public ExecutionMode getExecutionMode() {
      return scenario.getExecutionMode();
    }

    @Override
    public Set<TestTag> getTags() {
      return tags;
    }

    @Override
    public TestDescriptor.Type getType() {
      return TestDescriptor.Type.TEST;
    }
  }
}
