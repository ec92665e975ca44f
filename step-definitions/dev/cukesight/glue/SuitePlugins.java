package dev.cukesight.glue;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import java.util.Set;
import org.apiguardian.api.API;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.launcher.PostDiscoveryFilter;

/**
 * Adds our reports to a suite that names its plugins in {@code @ConfigurationParameter}, which
 * overrides {@link CucumberDefaults}. It filters nothing: a filter is the one service that is shown
 * each suite's Cucumber engine before that runs.
 */
@API(status = INTERNAL)
public final class SuitePlugins implements PostDiscoveryFilter {

  private static final String FIELD = "configurationParameters";
  private static final String PLUGINS = "cucumber.plugin";
  private static final String OURS = ReportPlugin.class.getName();

  @Override
  public FilterResult apply(TestDescriptor descriptor) {
    if (CucumberInternals.isTheEngine(descriptor)) {
      CucumberInternals.configurationOf(descriptor).ifPresent(SuitePlugins::addOurs);
    }
    return FilterResult.included(null);
  }

  private static void addOurs(Object configuration) {
    ConfigurationParameters theirs =
        (ConfigurationParameters) CucumberInternals.read(configuration, FIELD);
    if (!theirs.get(PLUGINS).orElse("").contains(OURS)) {
      CucumberInternals.write(configuration, FIELD, new WithOurs(theirs));
    }
  }

  record WithOurs(ConfigurationParameters theirs) implements ConfigurationParameters {
    @Override
    public Optional<String> get(String key) {
      if (!key.equals(PLUGINS)) {
        return theirs.get(key);
      }
      String plugins = theirs.get(key).orElse("");
      return Optional.of(plugins.isBlank() ? OURS : plugins + "," + OURS);
    }

    @Override
    public Optional<Boolean> getBoolean(String key) {
      return theirs.getBoolean(key);
    }

    /** JUnit 5 requires it. */
    @API(status = INTERNAL)
    public int size() {
      return keySet().size();
    }

    @Override
    public Set<String> keySet() {
      return theirs.keySet();
    }
  }
}
