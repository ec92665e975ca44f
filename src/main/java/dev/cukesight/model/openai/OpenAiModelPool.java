package dev.cukesight.model.openai;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.model.MeterableModel;
import dev.cukesight.settings.ModelSettings;
import java.util.HashMap;
import java.util.Map;
import org.apiguardian.api.API;

/** The models of one run. Those at one endpoint share its turns and its pauses. */
@API(status = INTERNAL)
public final class OpenAiModelPool implements AutoCloseable {
  private final Map<String, String> environment;
  private final RetryClock clock;
  private final Map<String, EndpointRateLimiter> gateByUrl = new HashMap<>();
  private final Map<ModelSettings, OpenAiModel> models = new HashMap<>();

  public OpenAiModelPool(Map<String, String> environment) {
    this(environment, RetryClock.REAL);
  }

  OpenAiModelPool(Map<String, String> environment, RetryClock clock) {
    this.environment = environment;
    this.clock = clock;
  }

  public MeterableModel get(ModelSettings settings) {
    return modelFor(settings);
  }

  /** Builds a model's client, which takes seconds the first time. */
  public void warmUp(ModelSettings settings) {
    modelFor(settings).warmUp();
  }

  private synchronized OpenAiModel modelFor(ModelSettings settings) {
    EndpointRateLimiter rateLimiter =
        gateByUrl.computeIfAbsent(
            settings.url().toString(),
            url -> new EndpointRateLimiter(settings.concurrency(), clock));
    String key = settings.keySource().map(environment::get).orElse("");
    return models.computeIfAbsent(
        settings, named -> new OpenAiModel(named, key, rateLimiter, clock));
  }

  @Override
  public synchronized void close() {
    models.values().forEach(OpenAiModel::close);
  }
}
