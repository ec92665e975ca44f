package dev.cukesight.run;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceProvider;
import dev.cukesight.judge.JudgeConfig;
import dev.cukesight.model.LabelSimilarity;
import dev.cukesight.model.Model;
import dev.cukesight.replay.format.RecordingStore;
import dev.cukesight.settings.Settings;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;

/** What a scenario is given to work with. */
@API(status = INTERNAL)
public record ScenarioServices(
    Settings settings,
    DeviceProvider devices,
    Optional<Model> model,
    JudgeConfig judgeConfig,
    RecordingStore recordings,
    TeamSteps teamSteps,
    SignInSessionCache sessions,
    Map<String, String> environment,
    LabelSimilarity meanings) {}
