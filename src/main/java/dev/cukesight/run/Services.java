package dev.cukesight.run;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Devices;
import dev.cukesight.judge.Bench;
import dev.cukesight.model.Meanings;
import dev.cukesight.model.Model;
import dev.cukesight.replay.Recordings;
import dev.cukesight.settings.Settings;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * What a scenario is given to work with.
 *
 * @param bench who judges its claims
 */
@API(status = INTERNAL)
public record Services(
    Settings settings,
    Devices devices,
    Optional<Model> model,
    Bench bench,
    Recordings recordings,
    TeamSteps teamSteps,
    Sessions sessions,
    Map<String, String> environment,
    Meanings meanings) {
  Services withModel(Optional<Model> other) {
    return new Services(
        settings, devices, other, bench, recordings, teamSteps, sessions, environment, meanings);
  }
}
