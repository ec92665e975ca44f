package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Evidence;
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
public final class Models {
  private final Settings settings;
  private final Function<ModelSettings, Billable> adapter;
  private final Ledger ledger;

  public Models(Settings settings, Function<ModelSettings, Billable> adapter) {
    this.settings = settings;
    this.adapter = adapter;
    this.ledger = new Ledger(settings.budget());
  }

  public ScenarioModels forScenario(Set<String> tags, Evidence evidence) {
    Function<ModelSettings, Model> metered =
        named -> new MeteredModel(adapter.apply(named), named.price(), ledger, evidence);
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
        agreed ? chosen.map(metered) : Optional.of(new DisputedModel(choices)),
        chosen,
        Optional.empty());
  }

  public Usage usage() {
    return ledger.spent();
  }
}
