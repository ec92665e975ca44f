package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.TaggedModel;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Gives each scenario of a run its models, all on one budget. */
@API(status = INTERNAL)
public final class ScenarioModelFactory {
  private final Settings settings;
  private final Function<ModelSettings, MeterableModel> adapter;
  private final BudgetTracker budgetTracker;

  public ScenarioModelFactory(Settings settings, Function<ModelSettings, MeterableModel> adapter) {
    this.settings = settings;
    this.adapter = adapter;
    this.budgetTracker = new BudgetTracker(settings.budget());
  }

  public ScenarioModels forScenario(Set<String> tags, AttachmentSink evidence) {
    Function<ModelSettings, Model> metered =
        named -> new MeteredModel(adapter.apply(named), named.price(), budgetTracker, evidence);
    List<TaggedModel> choices =
        tags.stream()
            .sorted()
            .flatMap(
                tag ->
                    settings.taggedModels().stream()
                        .filter(choice -> choice.appliesTo(tag))
                        .map(
                            choice ->
                                new TaggedModel(StringUtils.stripStart(tag, "@"), choice.model())))
            .toList();
    if (choices.isEmpty()) {
      Optional<ModelSettings> usual = settings.model();
      return new ScenarioModels(
          usual.map(metered), usual, usual.flatMap(first -> settings.strongerModel()).map(metered));
    }
    Optional<ModelSettings> chosen =
        choices.stream().flatMap(choice -> choice.model().stream()).findFirst();
    boolean agreed = choices.stream().allMatch(choices.get(0)::agreesWith);
    // No stronger model: a tag keeps a scenario's screens at one endpoint.
    return new ScenarioModels(
        agreed ? chosen.map(metered) : Optional.of(new ConflictingTagsModel(choices)),
        chosen,
        Optional.empty());
  }

  public ModelUsage usage() {
    return budgetTracker.spent();
  }
}
