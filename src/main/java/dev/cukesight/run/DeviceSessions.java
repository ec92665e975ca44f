package dev.cukesight.run;

import dev.cukesight.device.CanvasOcrDevice;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.settings.LocaleSettings;
import dev.cukesight.settings.Settings;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The devices that one scenario has opened, and which of them it is on. */
final class DeviceSessions implements AutoCloseable {
  private final ScenarioState scenario;
  private final Settings settings;
  private final AttachmentSink evidence;
  private final Map<String, DeviceSession> byName = new LinkedHashMap<>();
  private String name;

  DeviceSessions(ScenarioState scenario) {
    this.scenario = scenario;
    this.settings = scenario.services.settings();
    this.evidence = scenario.evidence;
    this.name = settings.device(settings.defaultDevice()).name();
  }

  DeviceSession moveTo(String device) {
    name = settings.device(device).name();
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

    if (settings.defaultDevices().size() > 1 && deviceName.contains(",")) {
      throw new StepUndecided(
          "The setting cukesight.device names several devices.",
          "only the run command runs a suite on each",
          "use cukesight run, or run Maven once for each device.");
    }
    LocaleSettings locale = locale();
    Device device;
    try {
      device = new CanvasOcrDevice(scenario.services.devices().open(deviceName, locale));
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
    scenario.tracer.opened(device);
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
    Duration timeout = settings.timeoutOn(settings.device(deviceName).connection());
    return new DeviceSession(
        new ScreenObserver(device, scenario.secrets, timeout), locale, scenario);
  }

  /** A browser takes its locale and time zone only as it starts. */
  private LocaleSettings locale() {
    Optional<SetupStep.UseLocale> language =
        scenario.lookAhead.allOf(SetupStep.UseLocale.class).findFirst();
    Optional<SetupStep.UseTimeZone> zone =
        scenario.lookAhead.allOf(SetupStep.UseTimeZone.class).findFirst();
    return new LocaleSettings(
        language.map(SetupStep.UseLocale::tag).orElse(settings.locality().languageTag()),
        zone.map(SetupStep.UseTimeZone::id).orElse(settings.locality().zoneId()));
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
      scenario.services.devices().close();
    }
  }
}
