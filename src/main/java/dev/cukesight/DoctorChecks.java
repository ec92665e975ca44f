package dev.cukesight;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.appium.AppiumDevices;
import dev.cukesight.device.harmony.HarmonyDevices;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.language.Language;
import dev.cukesight.model.onnx.OnnxLabelSimilarity;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.EmbeddingSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.vision.Ocr;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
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
  private final Map<String, Boolean> servers = new HashMap<>();

  public DoctorChecks(
      Settings settings, Map<String, String> environment, Consumer<Diagnosis> findings) {
    this.settings = settings;
    this.environment = environment;
    this.findings = findings;
  }

  public void run() {
    Stream<DeviceSettings> defaults = settings.defaultDevices().stream().map(settings::device);
    List<DeviceSettings> devices =
        Stream.concat(defaults, settings.devices().stream()).distinct().toList();
    List<DeviceConnection> connections =
        devices.stream().flatMap(device -> device.connection().stream()).toList();
    try (DeviceFactory factory = new DeviceFactory(settings)) {
      String place = settings.browserServer().map(server -> " at " + server).orElse("");
      boolean needsABrowser = connections.size() < devices.size();
      check("browser", needsABrowser, () -> "Chromium " + factory.browserVersion() + place);
      checkOcr(connections.stream().anyMatch(to -> to.platform().isAPhone()));
      new ModelChecks(settings, environment, findings).run();
      checkEmbeddings();
      devices.forEach(device -> checkDevice(device, factory));
    }
  }

  private void checkOcr(boolean needed) {
    Optional<String> missing = Ocr.missing();
    if (missing.isPresent()) {
      reportFault("OCR", needed, missing.get());
    } else {
      Stream<Language> read = Language.ALL.stream().filter(each -> each.setting("ocr").isPresent());
      report(
          "OCR", State.OK, "Tesseract reads " + read.map(Language::name).collect(joining(" and ")));
    }
  }

  /** The embedding model is not fetched here, as only a replay needs it. */
  private void checkEmbeddings() {
    boolean needed = settings.embeddings() instanceof EmbeddingSettings.Folder;
    Consumer<String> faults = fault -> reportFault("embeddings", needed, fault);
    try (OnnxLabelSimilarity labels = new OnnxLabelSimilarity(settings, environment, faults)) {
      if (labels.needsDownload()) {
        String note = " will be fetched when a replay first needs it.";
        report("embeddings", State.NOTE, EmbeddingSettings.USUAL_MODEL + note);
      } else if (labels.similarity("first label", "second label").isPresent()) {
        report("embeddings", State.OK, "Labels are compared by meaning");
      }
    }
  }

  /** A name with several ids is several phones. */
  private void checkDevice(DeviceSettings device, DeviceFactory factory) {
    Optional<DeviceConnection> connection = device.connection();
    if (connection.isEmpty() || serverWorks(connection.get())) {
      for (String id :
          new LinkedHashSet<>(connection.map(DeviceConnection::ids).orElse(List.of("")))) {
        check(
            ("device " + device.title() + " " + id).strip(),
            true,
            () -> tryOut(device, id, factory));
      }
    }
  }

  private boolean serverWorks(DeviceConnection to) {
    return to.platform().isAWebDriverBrowser()
        || servers.computeIfAbsent(to.server(), first -> checkServer(to));
  }

  private boolean checkServer(DeviceConnection to) {
    return to.platform() == DevicePlatform.HARMONYOS
        ? check("hdc", true, () -> "It reaches " + String.join(", ", HarmonyDevices.targets(to)))
        : check(
            "Appium",
            true,
            () -> "Version %s at %s".formatted(AppiumDevices.status(to), to.publicServer()));
  }

  private String tryOut(DeviceSettings named, String id, DeviceFactory factory) {
    try (Device device = factory.open(named, false, settings.locality(), () -> id)) {
      device.unappliedSettings().ifPresent(which -> report("network", State.NOTE, which));
      DeviceInfo info = device.info();
      String title = StringUtils.stripEnd(info.title() + ", " + info.description(), ", ");
      if (device.isBlank()) {
        if (info.baseUrl().isEmpty()) {
          return title + ", with no base URL to open";
        }
        device.perform(new Gesture.Navigate(info.baseUrl()));
      }
      Screen screen = device.readScreen();
      device.screenshot();
      int texts = TextPassage.in(screen.elements()).size();
      return "%s, %.0f by %.0f points, showing %d texts"
          .formatted(title, screen.viewport().width(), screen.viewport().height(), texts);
    }
  }

  private boolean check(String part, boolean needed, Supplier<String> trial) {
    try {
      report(part, State.OK, trial.get());
      return true;
    } catch (StepUndecided e) {
      reportFault(part, needed, e.problem().toString());
    } catch (StepFailed e) {
      reportFault(part, needed, e.problem().toString());
    }
    return false;
  }

  private void reportFault(String part, boolean needed, String text) {
    report(part, needed ? State.BROKEN : State.NOTE, text);
  }

  private void report(String part, State state, String text) {
    findings.accept(new Diagnosis(part, state, text));
  }
}
