package dev.cukesight.glue;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.ProcessSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.Shard;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.tagexpressions.Expression;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apiguardian.api.API;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.hierarchical.EngineExecutionContext;
import org.junit.platform.engine.support.hierarchical.Node;
import org.junit.platform.launcher.PostDiscoveryFilter;

/**
 * Has the scenarios of other shards skipped, as Cucumber's own filters do. Were they removed,
 * Cucumber would not start for an empty shard, which would then have no reports.
 */
@API(status = INTERNAL)
public final class ShardFilter implements PostDiscoveryFilter {
  @Override
  public FilterResult apply(TestDescriptor descriptor) {
    if (CucumberInternals.isTheEngine(descriptor)) {
      ProcessSettings.ifValid()
          .flatMap(Settings::shard)
          .ifPresent(shard -> keepOnly(shard, descriptor));
    }
    return FilterResult.included(null);
  }

  /** Only what the filters leave is dealt out, so the shards are even for any tags. */
  private static void keepOnly(Shard shard, TestDescriptor engine) {
    Predicate<Pickle> wanted =
        CucumberInternals.configurationOf(engine)
            .map(ShardFilter::filtersOf)
            .orElse(SettingsFilter.byTags());
    Map<Pickle, TestDescriptor> tests = new HashMap<>();
    for (TestDescriptor test : engine.getDescendants()) {
      CucumberInternals.pickleOf(test).filter(wanted).ifPresent(pickle -> tests.put(pickle, test));
    }
    ShardSplitter.of(tests.keySet(), shard.of())
        .forEach(
            (pickle, number) -> {
              if (number != shard.number()) {
                TestDescriptor test = requireNonNull(tests.get(pickle));
                TestDescriptor parent = test.getParent().orElseThrow();
                parent.removeChild(test);
                parent.addChild(new SkippedScenario(test, new Shard(number, shard.of())));
              }
            });
  }

  private static Predicate<Pickle> filtersOf(Object configuration) {
    Optional<Expression> tags =
        ((Optional<?>) CucumberInternals.call(configuration, "tagFilter"))
            .map(Expression.class::cast);
    Optional<Pattern> name =
        ((Optional<?>) CucumberInternals.call(configuration, "nameFilter"))
            .map(Pattern.class::cast);
    return pickle ->
        tags.map(filter -> filter.evaluate(pickle.getTags())).orElse(true)
            && name.map(filter -> filter.matcher(pickle.getName()).find()).orElse(true);
  }

  private static final class SkippedScenario extends AbstractTestDescriptor
      implements Node<EngineExecutionContext> {
    private final Shard shard;

    SkippedScenario(TestDescriptor scenario, Shard shard) {
      super(scenario.getUniqueId(), scenario.getDisplayName(), scenario.getSource().orElse(null));
      this.shard = shard;
    }

    @Override
    public TestDescriptor.Type getType() {
      return TestDescriptor.Type.TEST;
    }

    @Override
    public SkipResult shouldBeSkipped(EngineExecutionContext context) {
      SharedRunState.noteScenarioOfAnotherShard();
      return SkipResult.skip("It is in shard " + shard + ".");
    }
  }
}
