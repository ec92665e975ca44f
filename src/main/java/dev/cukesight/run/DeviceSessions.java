package dev.cukesight.run;

import dev.cukesight.agent.ModelSubjectFinder;
import dev.cukesight.agent.ResolutionStore;
import dev.cukesight.agent.SavedChoiceReader;
import dev.cukesight.device.CanvasOcrDevice;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.settings.LocaleSettings;
import dev.cukesight.settings.Settings;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The devices that one scenario has opened, and which of them it is on. */
final class DeviceSessions implements AutoCloseable {
  private final ScenarioServices services;
  private final ScenarioSecrets secrets;
  private final ResolutionStore store;
  private final UnaryOperator<String> generalise;
  private final Supplier<LocaleSettings> locality;
  private final AttachmentSink evidence;
  private final BrowserTracer tracer;
  private final Map<String, DeviceSession> byName = new LinkedHashMap<>();
  private String name;

  DeviceSessions(
      ScenarioServices services,
      ScenarioSecrets secrets,
      ResolutionStore store,
      UnaryOperator<String> generalise,
      Supplier<LocaleSettings> locality,
      AttachmentSink evidence,
      BrowserTracer tracer) {
    this.tracer = tracer;
    this.services = services;
    this.secrets = secrets;
    this.store = store;
    this.generalise = generalise;
    this.locality = locality;
    this.evidence = evidence;
    this.name = services.settings().device(services.settings().defaultDevice()).name();
  }

  DeviceSession moveTo(String device) {
    name = services.settings().device(device).name();
    currentIfOpen().ifPresent(session -> announce(session.device().info()));
    return current();
  }

  DeviceSession current() {
    return byName.computeIfAbsent(name, this::open);
  }

  Optional<DeviceSession> currentIfOpen() {
    return Optional.ofNullable(byName.get(name));
  }

  Collection<DeviceSession> all() {
    return byName.values();
  }

  private DeviceSession open(String deviceName) {
    Settings settings = services.settings();
    if (settings.defaultDevices().size() > 1 && deviceName.contains(",")) {
      throw new StepUndecided(
          "The setting cukesight.device names several devices.",
          "only the run command runs a suite on each",
          "use cukesight run, or run Maven once for each device.");
    }
    LocaleSettings where = locality.get();
    Device device;
    try {
      device = new CanvasOcrDevice(services.devices().open(deviceName, where));
    } catch (StepUndecided notOpened) {
      settings.devices().stream()
          .filter(known -> known.name().equals(deviceName))
          .findFirst()
          .ifPresent(
              known ->
                  evidence.attach(new ReportMetadata.OnDevice(known.title(), known.emulate())));
      throw notOpened;
    }
    DeviceInfo info = device.info();
    announce(info);
    tracer.opened(device);
    if (info.emulated()) {
      evidence.note(
          Attachment.EMULATED,
          info.name()
              + (info.kind() == DeviceInfo.Kind.EMULATED
                  ? " is emulated in a desktop browser."
                  : " is an emulator or a simulator.")
              + " This is not a real phone.");
    }
    if (!info.description().isEmpty()) {
      evidence.note("Device", info.name() + " is " + info.description() + ".");
    }
    device.unappliedSettings().ifPresent(which -> evidence.note("Not applied", which));
    ScreenObserver observer = new ScreenObserver(device, secrets, settings.timeout());
    return new DeviceSession(
        observer,
        where,
        new SavedChoiceReader(store, secrets, evidence),
        services.bench(),
        new ModelSubjectFinder(
            observer, services.model(), store, generalise, services.bench().asksControls()));
  }

  private void announce(DeviceInfo info) {
    evidence.attach(new ReportMetadata.OnDevice(info.name(), info.emulated()));
  }

  @Override
  public void close() {
    try {
      byName.values().forEach(session -> session.device().close());
      byName.clear();
    } finally {
      services.devices().close();
    }
  }
}
