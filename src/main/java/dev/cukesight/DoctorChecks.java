package dev.cukesight;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.appium.AppiumDevices;
import dev.cukesight.device.harmony.HarmonyDevices;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.Model;
import dev.cukesight.model.ModelPool;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.onnx.OnnxLabelSimilarity;
import dev.cukesight.model.openai.OpenAiClient;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.EmbeddingSettings;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.vision.Ocr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Tries each part that the settings name, as a run would use it. */
@API(status = INTERNAL)
public final class DoctorChecks {
  public enum State {
    OK,
    /** It does not work, and nothing that is set up needs it. */
    NOTE,
    BROKEN
  }

  /** For a part that does not work, the text names the fix. */
  public record Diagnosis(String part, State state, String text) {}

  private final Settings settings;
  private final Map<String, String> environment;
  private final Consumer<Diagnosis> findings;

  public DoctorChecks(
      Settings settings, Map<String, String> environment, Consumer<Diagnosis> findings) {
    this.settings = settings;
    this.environment = environment;
    this.findings = findings;
  }

  public void run() {
    List<DeviceSettings> devices =
        Stream.concat(
                settings.defaultDevices().stream().map(settings::device),
                settings.devices().stream())
            .distinct()
            .toList();
    try (DeviceFactory deviceFactory = new DeviceFactory(settings)) {
      boolean inPlaywright = devices.stream().anyMatch(device -> device.connection().isEmpty());
      check(
          "browser",
          inPlaywright,
          () ->
              "Chromium "
                  + deviceFactory.browserVersion()
                  + settings.browserServer().map(server -> " at " + server).orElse(""));
      boolean apps =
          devices.stream()
              .flatMap(device -> device.connection().stream())
              .anyMatch(to -> to.platform() != DevicePlatform.CHROMIUM);
      findings.accept(
          Ocr.missing()
              .map(why -> new Diagnosis("OCR", apps ? State.BROKEN : State.NOTE, why))
              .orElse(new Diagnosis("OCR", State.OK, "Tesseract reads English and Chinese")));
      models();
      embeddings();
      Map<String, Boolean> servers = new HashMap<>();
      for (DeviceSettings device : devices) {
        if (device
            .connection()
            .map(to -> servers.computeIfAbsent(to.server(), server -> server(to)))
            .orElse(true)) {
          seatsOf(device).forEach(seat -> device(seat, deviceFactory));
        }
      }
    }
  }

  private void models() {
    List<ModelSettings> named =
        Stream.of(
                settings.model().stream(),
                settings.strongerModel().stream(),
                settings.taggedModels().stream().flatMap(tagged -> tagged.model().stream()))
            .flatMap(Function.identity())
            .distinct()
            .toList();
    if (named.isEmpty()) {
      findings.accept(
          new Diagnosis(
              "model",
              State.NOTE,
              "None is named, so measurement judges alone. To name one: "
                  + ModelSettings.HOW_TO_NAME_ONE
                  + "."));
    }
    try (ModelPool models = new ModelPool(settings, environment, OpenAiClient::new)) {
      named.forEach(
          model -> check("model " + model.name(), true, () -> answerOf(models.unmetered(model))));
    }
  }

  /** Nothing is fetched here, as only a replay needs it. */
  private void embeddings() {
    List<String> faults = new ArrayList<>();
    try (OnnxLabelSimilarity meanings =
        new OnnxLabelSimilarity(settings, environment, faults::add)) {
      if (meanings.needsDownload()) {
        findings.accept(
            new Diagnosis(
                "embeddings",
                State.NOTE,
                EmbeddingSettings.USUAL_MODEL + " will be fetched when a replay first needs it."));
      } else if (meanings.similarity("Sign in", "Log in").isPresent()) {
        findings.accept(new Diagnosis("embeddings", State.OK, "Labels are compared by meaning"));
      }
    }
    faults.forEach(
        fault ->
            findings.accept(
                new Diagnosis(
                    "embeddings",
                    settings.embeddings() instanceof EmbeddingSettings.Folder
                        ? State.BROKEN
                        : State.NOTE,
                    fault)));
  }

  private record ColourAnswer(String colour) {}

  private static String answerOf(Model model) {
    model.ask(
        "Reply in JSON: {\"colour\": the colour of the picture, in one word}.",
        List.of(new Prompt.Image(Screenshot.blank(64), true)),
        ColourAnswer.class);
    return "It takes a picture and answers. Whether it can judge, cukesight eval tells.";
  }

  private boolean server(DeviceConnection to) {
    return to.platform() == DevicePlatform.HARMONYOS
        ? check("hdc", true, () -> "It reaches " + String.join(", ", HarmonyDevices.targets(to)))
        : check(
            "Appium",
            true,
            () -> "Version %s at %s".formatted(AppiumDevices.status(to), to.publicServer()));
  }

  /** A name with several ids is several phones. */
  private static List<DeviceSettings> seatsOf(DeviceSettings device) {
    return device
        .connection()
        .map(
            to ->
                to.ids().stream()
                    .distinct()
                    .map(
                        id ->
                            new DeviceSettings(
                                device.name(),
                                device.baseUrl(),
                                device.emulate(),
                                Optional.of(
                                    new DeviceConnection(
                                        to.platform(),
                                        to.server(),
                                        to.app(),
                                        to.capabilities(),
                                        List.of(id)))))
                    .toList())
        .orElse(List.of(device));
  }

  private void device(DeviceSettings named, DeviceFactory deviceFactory) {
    String id = named.connection().map(to -> to.ids().get(0)).orElse("");
    check(
        ("device " + named.title() + " " + id).strip(),
        true,
        () -> {
          try (Device device = deviceFactory.open(named, false, settings.locality(), () -> id)) {
            device
                .unappliedSettings()
                .ifPresent(which -> findings.accept(new Diagnosis("network", State.NOTE, which)));
            String title =
                StringUtils.stripEnd(
                    device.info().title() + ", " + device.info().description(), ", ");
            if (device.isBlank()) {
              if (device.info().baseUrl().isEmpty()) {
                return title + ", with no base URL to open";
              }

              device.perform(new Gesture.Navigate(device.info().baseUrl()));
            }
            Screen screen = device.readScreen();
            device.screenshot();
            return "%s, %.0f by %.0f points, showing %d texts"
                .formatted(
                    title,
                    screen.viewport().width(),
                    screen.viewport().height(),
                    TextPassage.in(screen.elements()).size());
          }
        });
  }

  private boolean check(String part, boolean needed, Supplier<String> trial) {
    Problem problem;
    try {
      findings.accept(new Diagnosis(part, State.OK, trial.get()));
      return true;
    } catch (StepUndecided e) {
      problem = e.problem();
    } catch (StepFailed e) {
      problem = e.problem();
    }
    findings.accept(new Diagnosis(part, needed ? State.BROKEN : State.NOTE, problem.toString()));
    return false;
  }
}
