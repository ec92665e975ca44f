package dev.cukesight.glue;

import dev.cukesight.ProcessSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.Shard;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.options.CucumberProperties;
import io.cucumber.tagexpressions.Expression;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Applies cukesight.tags and cukesight.shard where there is no JUnit launcher to pass them to, as
 * in the runner that IntelliJ starts. Such a runner parses every feature before it asks for the
 * scenarios of any.
 */
final class SettingsFilter {
  private static boolean hasLauncher;
  private static List<Pickle> dealt = List.of();
  private static Map<Pickle, Integer> shards = Map.of();

  private SettingsFilter() {}

  static synchronized void leaveToTheLauncher() {
    hasLauncher = true;
  }

  static synchronized boolean isNeeded() {
    return !hasLauncher;
  }

  static synchronized Predicate<Pickle> ofThisRun() {
    if (hasLauncher) {
      return pickle -> true;
    }
    Predicate<Pickle> tagged = byTags();
    Optional<Shard> shard = ProcessSettings.ifValid().flatMap(Settings::shard);
    if (shard.isEmpty()) {
      return tagged;
    }
    List<Pickle> wanted = KnownScenarios.all().stream().filter(tagged).toList();
    if (!wanted.equals(dealt)) {
      dealt = wanted;
      shards = ShardSplitter.of(wanted, shard.get().of());
    }
    Map<Pickle, Integer> numbers = shards;
    return tagged.and(
        pickle -> {
          boolean isOurs = numbers.getOrDefault(pickle, 1) == shard.get().number();
          if (!isOurs) {
            SharedRunState.noteScenarioOfAnotherShard();
          }
          return isOurs;
        });
  }

  /** Cucumber's own setting comes before ours. */
  static String tags() {
    return Optional.ofNullable(CucumberProperties.create().get("cucumber.filter.tags"))
        .or(() -> ProcessSettings.ifValid().map(Settings::tags))
        .orElse("");
  }

  static Predicate<Pickle> byTags() {
    Expression expression = TagExpressionParser.parse(tags());
    return pickle -> expression.evaluate(pickle.getTags());
  }
}
