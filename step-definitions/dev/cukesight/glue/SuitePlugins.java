package dev.cukesight.glue;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.reflect.FieldUtils;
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
  private static final String ENGINE = "io.cucumber.junit.platform.engine.CucumberEngineDescriptor";
  private static final String FIELD = "configurationParameters";
  private static final String PLUGINS = "cucumber.plugin";
  private static final String OURS = ReportPlugin.class.getName();

  @Override
  public FilterResult apply(TestDescriptor descriptor) {
    if (descriptor.getClass().getName().equals(ENGINE)) {
      try {
        Object configuration = FieldUtils.readField(descriptor, "configuration", true);
        ConfigurationParameters theirs =
            (ConfigurationParameters) FieldUtils.readField(configuration, FIELD, true);
        if (!theirs.get(PLUGINS).orElse("").contains(OURS)) {
          FieldUtils.writeField(configuration, FIELD, new WithOurs(theirs), true);
        }
      } catch (IllegalAccessException | IllegalArgumentException e) {
        throw new IllegalStateException(
            "Cukesight does not work with this version of Cucumber. Use Cucumber 8.1.", e);
      }
    }
    return FilterResult.included(null);
  }

  private record WithOurs(ConfigurationParameters theirs) implements ConfigurationParameters {
    @Override
    public Optional<String> get(String key) {
      return key.equals(PLUGINS)
          ? Optional.of(
              theirs
                  .get(key)
                  .filter(list -> !list.isBlank())
                  .map(list -> list + "," + OURS)
                  .orElse(OURS))
          : theirs.get(key);
    }

    @Override
    public Optional<Boolean> getBoolean(String key) {
      return theirs.getBoolean(key);
    }

    @Override
    public Set<String> keySet() {
      return theirs.keySet();
    }
  }
}
