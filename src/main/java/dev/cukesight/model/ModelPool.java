package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.settings.ModelBudget;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.TaggedModel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** The models of one run, all on one budget. Those at one endpoint share its turns and pauses. */
@API(status = INTERNAL)
public final class ModelPool implements AutoCloseable {
  private final Settings settings;
  private final Map<String, String> environment;
  private final ModelClient.Factory adapter;
  private final RetryClock clock;
  private final BudgetTracker budget;
  private final Map<String, EndpointRateLimiter> rateLimiterByUrl = new HashMap<>();
  private final Map<ModelSettings, RetryingModel> models = new HashMap<>();

  public ModelPool(
      Settings settings, Map<String, String> environment, ModelClient.Factory adapter) {
    this(settings, environment, adapter, new RetryClock());
  }

  ModelPool(
      Settings settings,
      Map<String, String> environment,
      ModelClient.Factory adapter,
      RetryClock clock) {
    this.environment = environment;
    this.settings = settings;
    this.adapter = adapter;
    this.clock = clock;
    this.budget = new BudgetTracker(settings.budget());
  }

  /** The model with those settings, outside the run's budget and its evidence. */
  public Model unmetered(ModelSettings named) {
    ModelBudget unlimited = new ModelBudget(Optional.empty(), Optional.empty(), Optional.empty());
    return retrying(named).metered(new BudgetTracker(unlimited), unread -> {});
  }

  /** What that model's endpoint has refused so far, and is no longer sent. */
  public List<OptionalParameter> rejectedBy(ModelSettings named) {
    return retrying(named).rejected().stream().sorted().toList();
  }

  /** The models that a scenario's tags name, or else the usual ones. */
  public ScenarioModels forScenario(Set<String> tags, AttachmentSink evidence) {
    Function<ModelSettings, Model> metered = named -> retrying(named).metered(budget, evidence);
    List<TaggedModel> choices = tags.stream().sorted().flatMap(this::choicesFor).toList();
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

  private Stream<TaggedModel> choicesFor(String tag) {
    return settings.taggedModels().stream()
        .filter(choice -> choice.appliesTo(tag))
        .map(choice -> new TaggedModel(StringUtils.stripStart(tag, "@"), choice.model()));
  }

  /** Builds the usual model's client, which takes seconds the first time. */
  public void warmUp() {
    settings.model().map(this::retrying).ifPresent(RetryingModel::warmUp);
  }

  public ModelUsage usage() {
    return budget.spent();
  }

  private synchronized RetryingModel retrying(ModelSettings named) {
    EndpointRateLimiter rateLimiter =
        rateLimiterByUrl.computeIfAbsent(
            named.url().toString(), url -> new EndpointRateLimiter(named.concurrency(), clock));
    return models.computeIfAbsent(
        named, first -> new RetryingModel(named, environment, adapter, rateLimiter));
  }

  @Override
  public synchronized void close() {
    models.values().forEach(RetryingModel::close);
  }
}
