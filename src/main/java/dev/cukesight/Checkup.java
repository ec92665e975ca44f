package dev.cukesight;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.appium.Appium;
import dev.cukesight.device.harmony.Harmony;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.Billable;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.Schemas;
import dev.cukesight.model.onnx.OnnxMeanings;
import dev.cukesight.model.openai.OpenAiModels;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Screen;
import dev.cukesight.settings.Connection;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.Embeddings;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.settings.Platform;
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
public final class Checkup {
  public enum State {
    OK,
    /** It does not work, and nothing that is set up needs it. */
    NOTE,
    BROKEN
  }

  /** For a part that does not work, the text names the fix. */
  public record Finding(String part, State state, String text) {}

  private final Settings settings;
  private final Map<String, String> environment;
  private final Consumer<Finding> findings;

  public Checkup(Settings settings, Map<String, String> environment, Consumer<Finding> findings) {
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
    try (Fleet fleet = new Fleet(settings)) {
      boolean inPlaywright = devices.stream().anyMatch(device -> device.connection().isEmpty());
      check(
          "browser",
          inPlaywright,
          () ->
              "Chromium "
                  + fleet.browserVersion()
                  + settings.browserServer().map(server -> " at " + server).orElse(""));
      boolean apps =
          devices.stream()
              .flatMap(device -> device.connection().stream())
              .anyMatch(to -> to.platform() != Platform.CHROMIUM);
      findings.accept(
          Ocr.missing()
              .map(why -> new Finding("OCR", apps ? State.BROKEN : State.NOTE, why))
              .orElse(new Finding("OCR", State.OK, "Tesseract reads English and Chinese")));
      models();
      embeddings();
      Map<String, Boolean> servers = new HashMap<>();
      for (DeviceSettings device : devices) {
        if (device
            .connection()
            .map(to -> servers.computeIfAbsent(to.server(), server -> server(to)))
            .orElse(true)) {
          seatsOf(device).forEach(seat -> device(seat, fleet));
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
          new Finding(
              "model",
              State.NOTE,
              "None is named, so measurement judges alone. To name one: "
                  + ModelSettings.HOW_TO_NAME_ONE
                  + "."));
    }
    try (OpenAiModels endpoints = new OpenAiModels(environment)) {
      named.forEach(
          model -> check("model " + model.name(), true, () -> answerOf(endpoints.get(model))));
    }
  }

  /** Nothing is fetched here, as only a replay needs it. */
  private void embeddings() {
    List<String> faults = new ArrayList<>();
    try (OnnxMeanings meanings = new OnnxMeanings(settings, environment, faults::add)) {
      if (meanings.isYetToBeFetched()) {
        findings.accept(
            new Finding(
                "embeddings",
                State.NOTE,
                Embeddings.USUAL_MODEL + " will be fetched when a replay first needs it."));
      } else if (meanings.similarity("Sign in", "Log in").isPresent()) {
        findings.accept(new Finding("embeddings", State.OK, "Labels are compared by meaning"));
      }
    }
    faults.forEach(
        fault ->
            findings.accept(
                new Finding(
                    "embeddings",
                    settings.embeddings() instanceof Embeddings.Folder ? State.BROKEN : State.NOTE,
                    fault)));
  }

  private static String answerOf(Billable model) {
    model.ask(
        new Prompt(
            "Reply in JSON: {\"colour\": the colour of the picture, in one word}.",
            List.of(new Prompt.Image(Picture.blank(64), true)),
            Schemas.object(List.of(Map.entry("colour", Schemas.of("string"))))));
    return "It takes a picture and answers. Whether it can judge, cukesight eval tells.";
  }

  private boolean server(Connection to) {
    return to.platform() == Platform.HARMONYOS
        ? check("hdc", true, () -> "It reaches " + String.join(", ", Harmony.targets(to)))
        : check(
            "Appium",
            true,
            () -> "Version %s at %s".formatted(Appium.status(to), to.publicServer()));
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
                                    new Connection(
                                        to.platform(),
                                        to.server(),
                                        to.app(),
                                        to.capabilities(),
                                        List.of(id)))))
                    .toList())
        .orElse(List.of(device));
  }

  private void device(DeviceSettings named, Fleet fleet) {
    String id = named.connection().map(to -> to.ids().get(0)).orElse("");
    check(
        ("device " + named.title() + " " + id).strip(),
        true,
        () -> {
          try (Device device = fleet.open(named, false, settings.locality(), () -> id)) {
            device
                .unappliedSettings()
                .ifPresent(which -> findings.accept(new Finding("network", State.NOTE, which)));
            String title =
                StringUtils.stripEnd(
                    device.info().title() + ", " + device.info().description(), ", ");
            if (device.isBlank()) {
              if (device.info().baseUrl().isEmpty()) {
                return title + ", with no base URL to open";
              }

              device.perform(new Gesture.Navigate(device.info().baseUrl()));
            }
            Screen screen = device.observe();
            device.screenshot();
            return "%s, %.0f by %.0f points, showing %d texts"
                .formatted(
                    title,
                    screen.viewport().width(),
                    screen.viewport().height(),
                    Passage.in(screen.elements()).size());
          }
        });
  }

  private boolean check(String part, boolean needed, Supplier<String> trial) {
    Problem problem;
    try {
      findings.accept(new Finding(part, State.OK, trial.get()));
      return true;
    } catch (StepUndecided e) {
      problem = e.problem();
    } catch (StepFailed e) {
      problem = e.problem();
    }
    findings.accept(new Finding(part, needed ? State.BROKEN : State.NOTE, problem.toString()));
    return false;
  }
}
