package dev.cukesight;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.DeviceProvider;
import dev.cukesight.device.appium.WebDriverBrowsers;
import dev.cukesight.device.playwright.BrowserPool;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.judge.JudgeConfig;
import dev.cukesight.judge.VerdictListener;
import dev.cukesight.judge.claim.VerdictCache;
import dev.cukesight.model.ModelPool;
import dev.cukesight.model.ModelUsage;
import dev.cukesight.model.ScenarioModels;
import dev.cukesight.model.onnx.OnnxLabelSimilarity;
import dev.cukesight.model.openai.OpenAiClient;
import dev.cukesight.replay.format.RecordingStore;
import dev.cukesight.report.LastRunVerdicts;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.run.ScenarioServices;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.run.SignInSessionCache;
import dev.cukesight.run.StepExplainer;
import dev.cukesight.run.TeamSteps;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.Settings;
import java.util.List;
import java.util.Map;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * Joins the adapters to the ports for one run. No browser or phone starts until a step needs it.
 */
@API(status = INTERNAL)
public final class Engine implements AutoCloseable {
  private final Settings settings;
  private final Map<String, String> environment;
  private final DeviceFactory deviceFactory;
  private final ModelPool models;
  private final RecordingStore recordings;
  private final OnnxLabelSimilarity meanings;
  private final VerdictCache verdicts;
  private final LastRunVerdicts lastRun;
  private final TeamSteps teamSteps = new TeamSteps();

  private volatile SignInSessionCache sessions = new SignInSessionCache();
  private @Nullable BackgroundWarmUp warmUp;

  public Engine(Settings settings, Map<String, String> environment) {
    this.settings = settings;
    this.environment = environment;
    this.deviceFactory = new DeviceFactory(settings);
    this.models = new ModelPool(settings, environment, OpenAiClient::new);
    this.meanings = new OnnxLabelSimilarity(settings, environment, System.err::println);
    this.verdicts = new VerdictCache(settings.cache());
    this.lastRun = new LastRunVerdicts(settings.reports());
    this.recordings = new RecordingStore(settings.recordings());
  }

  /** Whether a step's error means that nothing could run at all. */
  public static boolean preventedTheRun(Throwable error) {
    return error instanceof StepUndecided undecided
        && (undecided.problem().wanted().equals(BrowserPool.NO_BROWSER)
            || WebDriverBrowsers.isAboutAMissingProgram(undecided.problem()));
  }

  /** Starts a scenario on this thread. The same thread ends it with {@link #end}. */
  public ScenarioRun begin(ScenarioSpec spec, AttachmentSink evidence) {
    startWarmUp();
    lastRun.begin();
    return begin(spec, deviceFactory.lend(spec.isTagged("@mobile")), evidence, lastRun);
  }

  /** The same after a failed attempt, which may have saved or spoilt a signed-in session. */
  public ScenarioRun beginRetry(ScenarioSpec spec, AttachmentSink evidence) {
    sessions = new SignInSessionCache();
    return begin(spec, evidence);
  }

  /** The same for a scenario that is in no report, and leaves the last run's verdicts alone. */
  public ScenarioRun beginTrial(ScenarioSpec spec, AttachmentSink evidence) {
    return begin(
        spec, deviceFactory.lend(spec.isTagged("@mobile")), evidence, VerdictListener.NONE);
  }

  /** The same on given devices. */
  public ScenarioRun beginTrial(ScenarioSpec spec, DeviceProvider devices) {
    return begin(spec, devices, attachment -> {}, VerdictListener.NONE);
  }

  /** Opens the web at that size, whichever device is asked for. */
  public DeviceProvider browserOfSize(int width, int height) {
    BrowserProfile profile = BrowserProfile.ofSize(width, height);
    return (name, locality) ->
        deviceFactory.inBrowser(settings.device(DeviceSettings.WEB), profile, locality);
  }

  private ScenarioRun begin(
      ScenarioSpec spec,
      DeviceProvider devices,
      AttachmentSink evidence,
      VerdictListener listener) {
    ScenarioModels chosen = models.forScenario(spec.tags(), evidence);
    JudgeConfig judges =
        JudgeConfig.of(
            chosen, verdicts, spec.isTagged("@trust-model"), settings.budget(), listener);
    ScenarioServices services =
        new ScenarioServices(
            settings,
            devices,
            chosen.model(),
            judges,
            recordings,
            teamSteps,
            sessions,
            environment,
            meanings);
    ScenarioRun run = new ScenarioRun(spec, services, evidence);
    Cukesight.enter(run);
    return run;
  }

  private synchronized void startWarmUp() {
    if (warmUp == null) {
      warmUp = new BackgroundWarmUp(settings, models);
    }
  }

  public void end(ScenarioRun run) {
    Cukesight.leave();
    run.close();
  }

  /** Whether a step that was undecided may not be so in another attempt. */
  public boolean mayDecideOnARetry(ScenarioSpec spec, int step) {
    return switch (StepExplainer.of(spec, teamSteps).get(step).need()) {
      case NOTHING, PERHAPS_A_MODEL -> true;
      case A_MODEL -> models.forScenario(spec.tags(), attachment -> {}).model().isPresent();
      case REWORDING -> false;
    };
  }

  /** What the run's calls to all its models have taken so far. */
  public ModelUsage usage() {
    return models.usage();
  }

  /** The masks that were looked for in the scenarios that have ended, and matched nothing. */
  public List<String> unmatchedMasks() {
    return deviceFactory.unmatchedMasks();
  }

  /** Starts the browser, downloading one if none is installed. */
  public String browserVersion() {
    return deviceFactory.browserVersion();
  }

  @Override
  public synchronized void close() {
    if (warmUp != null) {
      warmUp.close();
    }
    deviceFactory.close();
    models.close();
    meanings.close();
  }
}
