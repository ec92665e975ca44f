package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.ModelSettings;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * The models that one scenario may use.
 *
 * @param settings the settings of {@code model}, present whenever a model is
 */
@API(status = INTERNAL)
public record ScenarioModels(
    Optional<Model> model, Optional<ModelSettings> settings, Optional<Model> stronger) {}
