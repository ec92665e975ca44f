package dev.cukesight.support;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.DeviceProvider;
import dev.cukesight.device.playwright.BrowserPool;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.judge.JudgeConfig;
import dev.cukesight.judge.VerdictListener;
import dev.cukesight.judge.claim.VerdictCache;
import dev.cukesight.model.LabelSimilarity;
import dev.cukesight.model.ModelPool;
import dev.cukesight.model.ScenarioModels;
import dev.cukesight.model.onnx.OnnxLabelSimilarity;
import dev.cukesight.model.openai.OpenAiClient;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.replay.format.RecordingStore;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.run.ScenarioServices;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.run.SignInSessionCache;
import dev.cukesight.run.TeamSteps;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Runs sentences in a real browser, without Cucumber. The browser and the site are shared by all
 * tests.
 */
public final class Rig {
  public static final Site SITE = new Site();
  public static final BrowserPool BROWSERS =
      new BrowserPool(new Rig().with("timeout", "2s").settings());

  /** The real model of label meanings, which is fetched and loaded when first asked. */
  public static final LabelSimilarity MEANINGS =
      new OnnxLabelSimilarity(new Rig().settings(), System.getenv(), System.err::println);

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(BROWSERS::close));
  }

  private final Properties properties = new Properties();
  private final Map<String, String> environment = new HashMap<>();
  private final Set<String> tags = new HashSet<>();
  private final SignInSessionCache sessions = new SignInSessionCache();
  private boolean traced;
  private LabelSimilarity similarity = LabelSimilarity.NONE;
  private Path folder = Path.of("target");
  private Optional<DeviceProvider> devices = Optional.empty();

  /** How the last step that ran ended, and what each step showed. */
  public record Result(
      Outcome outcome, String lastStep, String message, List<List<Attachment>> attachments) {
    public String notes() {
      return attachments.stream()
          .flatMap(List::stream)
          .filter(Attachment.Note.class::isInstance)
          .map(Attachment.Note.class::cast)
          .map(note -> note.title() + ": " + note.text())
          .collect(joining("\n"));
    }

    public List<Attachment.Image> shotsOfStep(int step) {
      return attachments.get(step).stream()
          .filter(Attachment.Image.class::isInstance)
          .map(Attachment.Image.class::cast)
          .toList();
    }

    public Result passed() {
      assertThat(outcome).as("%s: %s", lastStep, message).isEqualTo(Outcome.PASSED);
      return this;
    }

    public Result endedAt(String step, Outcome expected, String... fragments) {
      assertThat(outcome + " at " + lastStep).as(message).isEqualTo(expected + " at " + step);
      Stream.of(fragments).forEach(fragment -> assertThat(message).contains(fragment));
      return this;
    }
  }

  /** The timeout is short, as many tests wait it out. One that waits for something sets its own. */
  public Rig() {
    with("timeout", "700ms")
        .with("cache.mode", "off")
        .with("recordings", "target/test-recordings")
        .with("browser", Quick.browser());
  }

  public Rig with(String key, String value) {
    properties.setProperty("cukesight." + key, value);
    return this;
  }

  public Rig withModel(String url) {
    return with("model", "scripted").with("model.url", url);
  }

  public Rig withMeanings() {
    similarity = MEANINGS;
    return this;
  }

  public Rig withVariable(String name, String value) {
    environment.put(name, value);
    return this;
  }

  /** As if the feature lay there. Plans and choices are kept there too. */
  public Rig in(Path featureFolder) {
    folder = featureFolder;
    return with("cache.mode", "read-write").with("cache.dir", folder.resolve("cache").toString());
  }

  /** In place of the shared browser. */
  public Rig using(DeviceProvider others) {
    devices = Optional.of(others);
    return this;
  }

  /** As under Cucumber. */
  public Rig traced() {
    traced = true;
    return this;
  }

  public Rig tagged(String tag) {
    tags.add(tag);
    return this;
  }

  /** Opens a page with that body, and then runs the steps. */
  public Result on(String body, String... steps) {
    return run(
        Stream.concat(Stream.of("I open \"" + SITE.page(body) + "\""), Stream.of(steps))
            .toArray(String[]::new));
  }

  /**
   * Lines after a step's first are the rows of its table, with "|" between cells, or after three
   * quotes its doc string. A keyword is optional.
   */
  public Result run(String... steps) {
    return run(scenario -> {}, steps);
  }

  /**
   * Opens a page with that body, and rules on each claim at once, whatever becomes of the others.
   */
  public List<StepResult> judge(String body, List<String> claims) {
    List<StepResult> results = new ArrayList<>();
    run(
            scenario ->
                results.addAll(
                    scenario.judgeTogether(
                        claims.stream()
                            .map(
                                claim ->
                                    (Instruction.Assertion)
                                        SentenceParser.parse(sentenceOf("Then " + claim)))
                            .toList())),
            "I open \"" + SITE.page(body) + "\"")
        .passed();
    return results;
  }

  /**
   * Opens a page with that body once, and runs each check there as a step of its own, whatever
   * becomes of the others. Each must end in that outcome, with those fragments in its message.
   */
  public void each(String body, List<String> checks, Outcome expected, String... fragments) {
    List<Result> results = new ArrayList<>();
    run(
            scenario -> checks.forEach(check -> results.add(aside(scenario, check))),
            "I open \"" + SITE.page(body) + "\"")
        .passed();
    assertThat(results)
        .isNotEmpty()
        .allSatisfy(result -> result.endedAt(result.lastStep(), expected, fragments));
  }

  /**
   * Each line is an outcome and the step that must have it. They run in one scenario, whatever
   * becomes of each.
   */
  public void expectSteps(String lines) {
    List<String> surprises = new ArrayList<>();
    run(
            scenario ->
                lines
                    .lines()
                    .forEach(
                        line -> {
                          Result result =
                              aside(scenario, StringUtils.substringAfter(line, " ").strip());
                          if (!line.startsWith(result.outcome().name())) {
                            surprises.add(
                                result.outcome()
                                    + " "
                                    + result.lastStep()
                                    + ": "
                                    + result.message());
                          }
                        }),
            "I wait")
        .passed();
    assertThat(surprises).isEmpty();
  }

  private static Result aside(ScenarioRun scenario, String step) {
    try {
      scenario.performFromJava(sentenceOf(step));
      return new Result(Outcome.PASSED, step, "", List.of());
    } catch (StepFailed | StepUndecided e) {
      return new Result(
          e instanceof StepFailed ? Outcome.FAILED : Outcome.UNDECIDED,
          step,
          e.getMessage(),
          List.of());
    }
  }

  /** Each line is an outcome and the claim that must have it. */
  public void expect(String body, String lines) {
    List<String> claims =
        lines.lines().map(line -> StringUtils.substringAfter(line, " ").strip()).toList();
    List<StepResult> results = judge(body, claims);
    assertThat(
            IntStream.range(0, claims.size())
                .filter(
                    at ->
                        !lines
                            .lines()
                            .toList()
                            .get(at)
                            .startsWith(results.get(at).outcome().name()))
                .mapToObj(
                    at ->
                        results.get(at).outcome()
                            + " "
                            + claims.get(at)
                            + ": "
                            + results.get(at).problem().seen()))
        .isEmpty();
  }

  /** If every step passes, the scenario is handed over before it is finished. */
  public Result run(Consumer<ScenarioRun> afterwards, String... steps) {
    ModelPool endpoints = new ModelPool(settings(), environment, OpenAiClient::new);
    List<List<Attachment>> attachments = new ArrayList<>();
    AttachmentSink evidence = attachment -> attachments.get(attachments.size() - 1).add(attachment);
    try (ScenarioRun run =
        new ScenarioRun(
            planOf(List.of(steps)), services(endpoints, evidence, DeviceSettings.WEB), evidence)) {
      if (traced) {
        run.trace();
      }
      for (int i = 0; i < steps.length; i++) {
        attachments.add(new ArrayList<>());
        run.advanceTo(i);
        run.perform();
      }
      afterwards.accept(run);
      run.finish();
      return new Result(Outcome.PASSED, steps[steps.length - 1], "", attachments);
    } catch (StepFailed | StepUndecided e) {
      return new Result(
          e instanceof StepFailed ? Outcome.FAILED : Outcome.UNDECIDED,
          steps[attachments.size() - 1],
          e.getMessage(),
          attachments);
    } finally {
      endpoints.close();
    }
  }

  /** For a caller that takes the scenario through its steps itself. */
  public void drive(ScenarioSpec spec, Consumer<ScenarioRun> driver) {
    ModelPool endpoints = new ModelPool(settings(), environment, OpenAiClient::new);
    AttachmentSink unread = attachment -> {};
    // What a real run has saved goes by the title that it gives the browser.
    try (ScenarioRun run = new ScenarioRun(spec, services(endpoints, unread, "the web"), unread)) {
      driver.accept(run);
    } finally {
      endpoints.close();
    }
  }

  private ScenarioServices services(ModelPool endpoints, AttachmentSink evidence, String webTitle) {
    Settings settings = settings();
    ScenarioModels models = endpoints.forScenario(tags, evidence);
    DeviceProvider browser =
        (name, locality) -> {
          DeviceSettings device = settings.device(name);
          boolean phone = !name.equals(DeviceSettings.WEB);
          return BROWSERS.open(
              new DeviceInfo(phone ? device.title() : webTitle, device.baseUrl(), phone),
              phone || tags.contains("@mobile") ? BrowserProfile.MOBILE : BrowserProfile.DESKTOP,
              locality,
              settings.network(),
              settings.mask());
        };
    return new ScenarioServices(
        settings,
        devices.orElse(browser),
        models.model(),
        JudgeConfig.of(
            models,
            new VerdictCache(settings.cache()),
            tags.contains("@trust-model"),
            settings.budget(),
            VerdictListener.NONE),
        new RecordingStore(settings.recordings()),
        new TeamSteps(),
        sessions,
        environment,
        similarity);
  }

  public ScenarioSpec planOf(List<String> steps) {
    return new ScenarioSpec(
        "a test",
        tags,
        steps.stream().map(step -> new ScenarioSpec.StepSpec(sentenceOf(step), true, 0)).toList(),
        folder);
  }

  private static Sentence sentenceOf(String step) {
    String text = step.lines().findFirst().orElseThrow();
    String rest = StringUtils.substringAfter(step, "\n");
    boolean isDocString = rest.startsWith("\"\"\"");
    return new Sentence(
        text.replaceFirst("^(Given|When|Then) ", ""),
        isDocString ? List.of() : rest.lines().map(row -> List.of(row.split("\\|", -1))).toList(),
        isDocString ? rest.substring(3) : "",
        text.startsWith("Then ")
            ? Sentence.Keyword.THEN
            : text.matches("(Given|When) .*")
                ? Sentence.Keyword.GIVEN_OR_WHEN
                : Sentence.Keyword.NONE);
  }

  public Settings settings() {
    return SettingsLoader.load(properties, Map.of(), Optional.empty());
  }
}
