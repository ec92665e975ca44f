package dev.cukesight.run;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Devices;
import dev.cukesight.model.Model;
import dev.cukesight.replay.Recordings;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.settings.Settings;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * What a scenario is given to work with.
 *
 * @param modelSettings those of this scenario's model, which a tag may have chosen
 * @param strongerModel for second looks; empty when a tag chose the model
 */
@API(status = INTERNAL)
public record Services(
    Settings settings,
    Devices devices,
    Optional<Model> model,
    Optional<ModelSettings> modelSettings,
    Optional<Model> strongerModel,
    Recordings recordings,
    TeamSteps teamSteps,
    Sessions sessions,
    Map<String, String> environment) {

  /** With the model of cukesight.model, and no stronger one. */
  public Services(
      Settings settings,
      Devices devices,
      Optional<Model> model,
      Recordings recordings,
      TeamSteps teamSteps,
      Sessions sessions,
      Map<String, String> environment) {
    this(
        settings,
        devices,
        model,
        settings.model(),
        Optional.empty(),
        recordings,
        teamSteps,
        sessions,
        environment);
  }
}
