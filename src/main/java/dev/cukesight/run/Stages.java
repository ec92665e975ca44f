package dev.cukesight.run;

import dev.cukesight.agent.ResolutionStore;
import dev.cukesight.agent.SavedChoices;
import dev.cukesight.agent.SubjectPointer;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.ReadingDevice;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.Fact;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.Secrets;
import dev.cukesight.settings.Locality;
import dev.cukesight.settings.Settings;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The devices that one scenario has opened, and which of them it is on. */
final class Stages implements AutoCloseable {
  private final Services services;
  private final Secrets secrets;
  private final ResolutionStore store;
  private final UnaryOperator<String> generalise;
  private final Supplier<Locality> locality;
  private final Evidence evidence;
  private final Tracer tracer;
  private final Map<String, Stage> byName = new LinkedHashMap<>();
  private String name;

  Stages(
      Services services,
      Secrets secrets,
      ResolutionStore store,
      UnaryOperator<String> generalise,
      Supplier<Locality> locality,
      Evidence evidence,
      Tracer tracer) {
    this.tracer = tracer;
    this.services = services;
    this.secrets = secrets;
    this.store = store;
    this.generalise = generalise;
    this.locality = locality;
    this.evidence = evidence;
    this.name = services.settings().device(services.settings().defaultDevice()).name();
  }

  Stage moveTo(String device) {
    name = services.settings().device(device).name();
    currentIfOpen().ifPresent(stage -> announce(stage.device().info()));
    return current();
  }

  Stage current() {
    return byName.computeIfAbsent(name, this::open);
  }

  Optional<Stage> currentIfOpen() {
    return Optional.ofNullable(byName.get(name));
  }

  Collection<Stage> all() {
    return byName.values();
  }

  private Stage open(String deviceName) {
    Settings settings = services.settings();
    if (settings.defaultDevices().size() > 1 && deviceName.contains(",")) {
      throw new StepUndecided(
          "The setting cukesight.device names several devices.",
          "only the run command runs a suite on each",
          "use cukesight run, or run Maven once for each device.");
    }
    Locality where = locality.get();
    Device device;
    try {
      device = new ReadingDevice(services.devices().open(deviceName, where));
    } catch (StepUndecided notOpened) {
      settings.devices().stream()
          .filter(known -> known.name().equals(deviceName))
          .findFirst()
          .ifPresent(known -> evidence.show(new Fact.OnDevice(known.title(), known.emulate())));
      throw notOpened;
    }
    DeviceInfo info = device.info();
    announce(info);
    tracer.opened(device);
    if (info.emulated()) {
      evidence.note(
          Exhibit.EMULATED,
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
    Observer observer = new Observer(device, secrets, settings.timeout());
    return new Stage(
        observer,
        where,
        new SavedChoices(store, secrets, evidence),
        services.bench(),
        new SubjectPointer(
            observer, services.model(), store, generalise, services.bench().asksControls()));
  }

  private void announce(DeviceInfo info) {
    evidence.show(new Fact.OnDevice(info.name(), info.emulated()));
  }

  @Override
  public void close() {
    try {
      byName.values().forEach(stage -> stage.device().close());
      byName.clear();
    } finally {
      services.devices().close();
    }
  }
}
