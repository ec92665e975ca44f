package dev.cukesight.model.openai;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.model.Billable;
import dev.cukesight.settings.ModelSettings;
import java.util.HashMap;
import java.util.Map;
import org.apiguardian.api.API;

/** The models of one run. Those at one endpoint share its turns and its pauses. */
@API(status = INTERNAL)
public final class OpenAiModels implements AutoCloseable {
  private final Map<String, String> environment;
  private final Time time;
  private final Map<String, Gate> gateByUrl = new HashMap<>();
  private final Map<ModelSettings, OpenAiModel> models = new HashMap<>();

  public OpenAiModels(Map<String, String> environment) {
    this(environment, Time.REAL);
  }

  OpenAiModels(Map<String, String> environment, Time time) {
    this.environment = environment;
    this.time = time;
  }

  public Billable get(ModelSettings settings) {
    return modelFor(settings);
  }

  /** Builds a model's client, which takes seconds the first time. */
  public void warmUp(ModelSettings settings) {
    modelFor(settings).warmUp();
  }

  private synchronized OpenAiModel modelFor(ModelSettings settings) {
    Gate gate =
        gateByUrl.computeIfAbsent(
            settings.url().toString(), url -> new Gate(settings.concurrency(), time));
    String key = settings.keySource().map(environment::get).orElse("");
    return models.computeIfAbsent(settings, named -> new OpenAiModel(named, key, gate, time));
  }

  @Override
  public synchronized void close() {
    models.values().forEach(OpenAiModel::close);
  }
}
