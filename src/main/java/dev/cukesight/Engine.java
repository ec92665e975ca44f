package dev.cukesight;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.demo.DemoShop;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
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
import dev.cukesight.model.openai.OpenAiModels;
import dev.cukesight.replay.Recordings;
import dev.cukesight.run.Plan;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.run.Services;
import dev.cukesight.run.Sessions;
import dev.cukesight.run.TeamSteps;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.Locality;
import dev.cukesight.settings.Settings;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** Joins the adapters to the ports for one run. Nothing starts until a step needs it. */
@API(status = INTERNAL)
public final class Engine implements AutoCloseable {
  private static final String DEMO = "demo:";

  private final Settings settings;
  private final Map<String, String> environment;
  private final Browsers browsers;
  private final OpenAiModels endpoints;
  private final Models models;
  private final Recordings recordings;
  private final Verdicts verdicts;
  private final LastRun lastRun;
  private final TeamSteps teamSteps = new TeamSteps();
  private final Sessions sessions = new Sessions();
  private @Nullable DemoShop shop;

  public Engine(Settings settings, Map<String, String> environment) {
    this.settings = settings;
    this.environment = environment;
    this.browsers = new Browsers(settings);
    this.endpoints = new OpenAiModels(environment);
    this.models = new Models(settings, endpoints::get);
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
    lastRun.begin();
    return begin(
        plan,
        (name, locality) -> open(settings.device(name), plan.isTagged("@mobile"), locality),
        evidence,
        lastRun);
  }

  /** The same on given devices, for a scenario that is in no report. */
  public ScenarioRun beginTrial(Plan plan, Devices devices) {
    return begin(plan, devices, exhibit -> {}, Docket.NONE);
  }

  /** Opens the web at that size, whichever device is asked for. */
  public Devices browserOfSize(int width, int height) {
    Profile profile = Profile.ofSize(width, height);
    return (name, locality) -> openWeb(settings.device(DeviceSettings.WEB), profile, locality);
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
                Bench.of(chosen, verdicts, plan.isTagged("@trust-model"), docket),
                recordings,
                teamSteps,
                sessions,
                environment),
            evidence);
    Cukesight.enter(run);
    return run;
  }

  public void end(ScenarioRun run) {
    Cukesight.leave();
    run.close();
  }

  /** What the run's calls to all its models have taken so far. */
  public Usage usage() {
    return models.usage();
  }

  /** Starts the browser, downloading one if none is installed. */
  public String browserVersion() {
    return browsers.version();
  }

  private Device open(DeviceSettings device, boolean mobile, Locality locality) {
    if (device.name().equals(DeviceSettings.WEB)) {
      return openWeb(
          device, mobile || device.emulate() ? Profile.MOBILE : Profile.DESKTOP, locality);
    }
    if (!device.emulate()) {
      throw new StepUndecided(
          "The device %s is not set up.".formatted(Words.quote(device.title())),
          "",
          "set cukesight.device.%s.emulate=true to emulate a phone in the browser. To open a page, give its path: I am on \"/path\"."
              .formatted(device.name()));
    }
    Profile profile =
        switch (device.name()) {
          case "android" -> Profile.ANDROID;
          case "ios" -> Profile.IOS;
          default -> Profile.MOBILE;
        };
    return browsers.open(
        new DeviceInfo(device.title(), baseUrl(device), true),
        profile,
        locality,
        settings.network(),
        settings.mask());
  }

  private Device openWeb(DeviceSettings device, Profile profile, Locality locality) {
    boolean phone = profile.hasTouch();
    return browsers.open(
        new DeviceInfo(phone ? "the mobile web" : "the web", baseUrl(device), phone),
        profile,
        locality,
        settings.network(),
        settings.mask());
  }

  private synchronized String baseUrl(DeviceSettings device) {
    if (!device.baseUrl().toLowerCase(Locale.ROOT).startsWith(DEMO)) {
      return device.baseUrl();
    }
    if (shop == null) {
      shop = new DemoShop(settings.demoBugs());
    }
    return shop.url()
        + "/"
        + StringUtils.stripStart(device.baseUrl().substring(DEMO.length()), "/");
  }

  @Override
  public synchronized void close() {
    browsers.close();
    endpoints.close();
    if (shop != null) {
      shop.close();
    }
  }
}
