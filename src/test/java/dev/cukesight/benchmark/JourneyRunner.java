package dev.cukesight.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.playwright.BrowserPool;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.settings.Settings;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs a script's scenarios on the benchmark's devices. Each thread has its own browser. */
final class JourneyRunner implements AutoCloseable {
  /** The timeout of written-out steps, whose speed says nothing about the replay. */
  private static final String LONG_TIMEOUT = "15s";

  private final ReplayBenchmarkOptions options;
  private final BenchmarkAppServers apps = new BenchmarkAppServers();
  private final BrowserPool browsers =
      new BrowserPool(new Rig().with("timeout", LONG_TIMEOUT).settings());
  private final String helpers = Files.readString(ReplayTrialReader.FOLDER.resolve("helpers.js"));

  JourneyRunner(ReplayBenchmarkOptions options) throws IOException {
    this.options = options;
  }

  JourneyResult record(ReplayTrial trial, Path recordings)
      throws IOException, InterruptedException {
    List<String> steps =
        new ArrayList<>(
            List.of(
                "I am on " + trial.from().title,
                "I start recording \"%s\"".formatted(trial.journey())));
    steps.addAll(trial.sentencesOn(trial.from()));
    steps.add("I stop recording");
    try (BenchmarkAppServers.Instance app = start(trial, trial.from())) {
      Rig rig = rig(trial, trial.from(), app, false).with("recordings", recordings.toString());
      return run(trial, rig, steps);
    }
  }

  JourneyResult replay(ReplayTrial trial, Path recordings)
      throws IOException, InterruptedException {
    try (BenchmarkAppServers.Instance app = start(trial, trial.target())) {
      return replay(
          trial,
          recordings,
          rig(trial, trial.target(), app, options.pixels())
              .with("recordings", recordings.toString())
              .with("timeout", options.timeout()));
    }
  }

  private JourneyResult replay(ReplayTrial trial, Path recordings, Rig rig) throws IOException {
    List<String> steps =
        List.of(
            "I replay recorded script \"%s\" on %s"
                .formatted(trial.journey(), trial.target().title));
    if (options.model().isEmpty()) {
      return run(trial, rig, steps);
    }
    try (TokenMeter meter = new TokenMeter(options.modelUrl())) {
      rig.in(recordings.resolveSibling("saved"))
          .with("model", options.model().get())
          .with("model.url", meter.url())
          .with("model.timeout", "30m");
      Optional.ofNullable(System.getenv("OPENAI_API_KEY"))
          .ifPresent(key -> rig.withVariable("OPENAI_API_KEY", key));
      JourneyResult run = run(trial, rig, steps);
      return new JourneyResult(
          run.result(), run.endHolds(), run.lastScreen(), meter.calls(), meter.tokens());
    }
  }

  /** Makes the journey as it is written out for that device, with no recording. */
  JourneyResult walk(ReplayTrial trial, BenchmarkDevice device)
      throws IOException, InterruptedException {
    List<String> steps = new ArrayList<>(List.of("I am on " + device.title, "I open the app"));
    try (BenchmarkAppServers.Instance app = start(trial, device)) {
      Rig rig = rig(trial, device, app, false).with("timeout", options.timeout());
      assertThat(run(trial, rig, steps).endHolds())
          .as("the end state of %s, at the start", trial.slug())
          .isFalse();
      steps.addAll(trial.sentencesOn(device));
      return run(trial, rig, steps);
    }
  }

  /** A bug is on the target alone. */
  private static Optional<ReplayTrial.Bug> bugOn(BenchmarkDevice device, ReplayTrial trial) {
    return trial.bug().filter(planted -> device == trial.target());
  }

  private BenchmarkAppServers.Instance start(ReplayTrial trial, BenchmarkDevice device)
      throws IOException, InterruptedException {
    Optional<ReplayTrial.Bug> bug = bugOn(device, trial);
    BenchmarkAppServers.Instance app =
        apps.start(trial.app(), device, bug.map(ReplayTrial.Bug::switches).orElse(List.of()));
    List<String> steps = new ArrayList<>(bug.map(ReplayTrial.Bug::preparation).orElse(List.of()));
    if (!steps.isEmpty()) {
      steps.add(0, "I am on desktop");
      Rig.Result prepared =
          rig(trial, BenchmarkDevice.DESKTOP, app, false).run(steps.toArray(String[]::new));
      if (prepared.outcome() != Outcome.PASSED) {
        app.close();
      }
      prepared.passed();
    }
    return app;
  }

  private JourneyResult run(ReplayTrial trial, Rig rig, List<String> steps) {
    AtomicBoolean holds = new AtomicBoolean();
    List<Screenshot> last = new ArrayList<>();
    Rig.Result result =
        rig.run(
            scenario -> {
              Page page = scenario.driver(Page.class);
              last.add(new Screenshot(page.screenshot(), 1));
              holds.set(endHolds(trial, page));
            },
            steps.toArray(String[]::new));
    return new JourneyResult(result, holds.get(), last.stream().findFirst(), 0, 0);
  }

  private boolean endHolds(ReplayTrial trial, Page page) {
    return Boolean.TRUE.equals(
        page.evaluate(
            "async () => {\n%s\nreturn Boolean(await (%s));\n}".formatted(helpers, trial.end())));
  }

  private Rig rig(
      ReplayTrial trial, BenchmarkDevice device, BenchmarkAppServers.Instance app, boolean pixels) {
    Optional<ReplayTrial.Bug> bug = bugOn(device, trial);
    String url = app.url();
    Rig rig =
        new Rig()
            .withMeanings()
            .with("timeout", LONG_TIMEOUT)
            .with("device." + device.key() + ".emulate", "true")
            .with("device." + device.key() + ".base-url", url);
    trial.secrets().forEach(rig::withVariable);
    Settings settings = rig.settings();
    return rig.using(
        (name, locality) -> {
          assertThat(name).isEqualTo(device.key());
          Device opened =
              browsers.open(
                  new DeviceInfo(device.title, url, device != BenchmarkDevice.DESKTOP),
                  device.profile(),
                  locality,
                  settings.network(),
                  settings.mask());
          bug.ifPresent(
              planted ->
                  opened
                      .driver(BrowserContext.class)
                      .orElseThrow()
                      .addInitScript(
                          "(() => {\n%s\n%s\n})()".formatted(helpers, planted.script())));
          return pixels ? PixelsOnlyDevice.of(opened) : opened;
        });
  }

  @Override
  public void close() {
    browsers.close();
    apps.close();
  }
}
