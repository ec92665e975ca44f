package dev.cukesight.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.playwright.BrowserPool;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.run.ScenarioRun;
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
import java.util.function.Consumer;

/** Runs a script's scenarios on the emulated phones. Each thread has its own browser. */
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
    return run(
        trial,
        rig(trial, trial.from(), false).with("recordings", recordings.toString()),
        steps,
        scenario -> {});
  }

  JourneyResult replay(ReplayTrial trial, Path recordings)
      throws IOException, InterruptedException {
    Rig rig =
        rig(trial, trial.target(), options.pixels())
            .with("recordings", recordings.toString())
            .with("timeout", options.timeout());
    List<String> steps =
        List.of(
            "I replay recorded script \"%s\" on %s"
                .formatted(trial.journey(), trial.target().title));
    if (options.model().isEmpty()) {
      return run(trial, rig, steps, scenario -> {});
    }
    try (TokenMeter meter = new TokenMeter(options.modelUrl())) {
      rig.with("model", options.model().get())
          .with("model.url", meter.url())
          .with("model.timeout", "30m");
      Optional.ofNullable(System.getenv("OPENAI_API_KEY"))
          .ifPresent(key -> rig.withVariable("OPENAI_API_KEY", key));
      JourneyResult run = run(trial, rig, steps, scenario -> {});
      return new JourneyResult(
          run.result(), run.endHolds(), run.lastScreen(), meter.calls(), meter.tokens());
    }
  }

  /** Makes the journey as it is written out for that phone, with no recording. */
  JourneyResult walk(ReplayTrial trial, EmulatedPhone phone)
      throws IOException, InterruptedException {
    Rig rig = rig(trial, phone, false).with("timeout", options.timeout());
    return run(
        trial,
        rig,
        List.of("I am on " + phone.title, "I open the app"),
        scenario -> {
          assertThat(endHolds(trial, scenario.driver(Page.class)))
              .as("the end state of %s, at the start", trial.slug())
              .isFalse();
          trial
              .sentencesOn(phone)
              .forEach(
                  step -> scenario.performFromJava(Sentence.of(step.replaceFirst("^Then ", ""))));
        });
  }

  private JourneyResult run(
      ReplayTrial trial, Rig rig, List<String> steps, Consumer<ScenarioRun> more) {
    AtomicBoolean holds = new AtomicBoolean();
    List<Screenshot> last = new ArrayList<>();
    Rig.Result result =
        rig.run(
            more.andThen(
                scenario -> {
                  Page page = scenario.driver(Page.class);
                  last.add(new Screenshot(page.screenshot(), 1));
                  holds.set(endHolds(trial, page));
                }),
            steps.toArray(String[]::new));
    return new JourneyResult(result, holds.get(), last.stream().findFirst(), 0, 0);
  }

  private boolean endHolds(ReplayTrial trial, Page page) {
    return Boolean.TRUE.equals(
        page.evaluate("() => {\n%s\nreturn Boolean(%s);\n}".formatted(helpers, trial.end())));
  }

  /** A bug is planted on the target alone. */
  private Rig rig(ReplayTrial trial, EmulatedPhone phone, boolean pixels)
      throws IOException, InterruptedException {
    Optional<ReplayTrial.Bug> bug = trial.bug().filter(planted -> phone == trial.target());
    String url = apps.url(trial.app(), phone, bug.map(ReplayTrial.Bug::switches).orElse(List.of()));
    Rig rig =
        new Rig()
            .withMeanings()
            .with("timeout", LONG_TIMEOUT)
            .with("device." + phone.key() + ".emulate", "true")
            .with("device." + phone.key() + ".base-url", url);
    trial.secrets().forEach(rig::withVariable);
    Settings settings = rig.settings();
    return rig.using(
        (name, locality) -> {
          assertThat(name).isEqualTo(phone.key());
          Device device =
              browsers.open(
                  new DeviceInfo(phone.title, url, true),
                  phone.profile(),
                  locality,
                  settings.network(),
                  settings.mask());
          bug.ifPresent(
              planted ->
                  device
                      .driver(BrowserContext.class)
                      .orElseThrow()
                      .addInitScript(
                          "(() => {\n%s\n%s\n})()".formatted(helpers, planted.script())));
          return pixels ? PixelsOnlyDevice.of(device) : device;
        });
  }

  @Override
  public void close() {
    browsers.close();
    apps.close();
  }
}
