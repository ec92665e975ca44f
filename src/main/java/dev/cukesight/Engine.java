package dev.cukesight;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Devices;
import dev.cukesight.device.Profile;
import dev.cukesight.device.playwright.Browsers;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.golden.LastRun;
import dev.cukesight.judge.Bench;
import dev.cukesight.judge.Docket;
import dev.cukesight.judge.claim.Verdicts;
import dev.cukesight.model.Models;
import dev.cukesight.model.ScenarioModels;
import dev.cukesight.model.Usage;
import dev.cukesight.model.onnx.OnnxMeanings;
import dev.cukesight.model.openai.OpenAiModels;
import dev.cukesight.replay.Recordings;
import dev.cukesight.run.Plan;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.run.Services;
import dev.cukesight.run.Sessions;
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
  private final Fleet fleet;
  private final OpenAiModels endpoints;
  private final Models models;
  private final Recordings recordings;
  private final OnnxMeanings meanings;
  private final Verdicts verdicts;
  private final LastRun lastRun;
  private final TeamSteps teamSteps = new TeamSteps();
  private final Sessions sessions = new Sessions();

  private @Nullable HeadStart headStart;

  public Engine(Settings settings, Map<String, String> environment) {
    this.settings = settings;
    this.environment = environment;
    this.fleet = new Fleet(settings);
    this.endpoints = new OpenAiModels(environment);
    this.models = new Models(settings, endpoints::get);
    this.meanings = new OnnxMeanings(settings, environment, System.err::println);
    this.verdicts = new Verdicts(settings.cache());
    this.lastRun = new LastRun(settings.reports());
    this.recordings = new Recordings(settings.recordings());
  }

  /** Whether a step's error means that nothing could run at all. */
  public static boolean preventedTheRun(Throwable error) {
    return error instanceof StepUndecided undecided
        && undecided.problem().wanted().equals(Browsers.NO_BROWSER);
  }

  /** Starts a scenario on this thread. The same thread ends it with {@link #end}. */
  public ScenarioRun begin(Plan plan, Evidence evidence) {
    getAHeadStart();
    lastRun.begin();
    return begin(plan, fleet.lend(plan.isTagged("@mobile")), evidence, lastRun);
  }

  /** The same for a scenario that is in no report, and leaves the last run's verdicts alone. */
  public ScenarioRun beginTrial(Plan plan, Evidence evidence) {
    return begin(plan, fleet.lend(plan.isTagged("@mobile")), evidence, Docket.NONE);
  }

  /** The same on given devices. */
  public ScenarioRun beginTrial(Plan plan, Devices devices) {
    return begin(plan, devices, exhibit -> {}, Docket.NONE);
  }

  /** Opens the web at that size, whichever device is asked for. */
  public Devices browserOfSize(int width, int height) {
    Profile profile = Profile.ofSize(width, height);
    return (name, locality) ->
        fleet.inBrowser(settings.device(DeviceSettings.WEB), profile, locality);
  }

  private ScenarioRun begin(Plan plan, Devices devices, Evidence evidence, Docket docket) {
    ScenarioModels chosen = models.forScenario(plan.tags(), evidence);
    ScenarioRun run =
        new ScenarioRun(
            plan,
            new Services(
                settings,
                devices,
                chosen.model(),
                Bench.of(
                    chosen, verdicts, plan.isTagged("@trust-model"), settings.budget(), docket),
                recordings,
                teamSteps,
                sessions,
                environment,
                meanings),
            evidence);
    Cukesight.enter(run);
    return run;
  }

  private synchronized void getAHeadStart() {
    if (headStart == null) {
      headStart = new HeadStart(settings, endpoints);
    }
  }

  public void end(ScenarioRun run) {
    Cukesight.leave();
    run.close();
  }

  /** What the run's calls to all its models have taken so far. */
  public Usage usage() {
    return models.usage();
  }

  /** The masks that were looked for in the scenarios that have ended, and matched nothing. */
  public List<String> unmatchedMasks() {
    return fleet.unmatchedMasks();
  }

  /** Starts the browser, downloading one if none is installed. */
  public String browserVersion() {
    return fleet.browserVersion();
  }

  @Override
  public synchronized void close() {
    if (headStart != null) {
      headStart.close();
    }
    fleet.close();
    endpoints.close();
    meanings.close();
  }
}
