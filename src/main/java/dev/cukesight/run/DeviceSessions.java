package dev.cukesight.run;

import dev.cukesight.device.CanvasOcrDevice;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.LocaleSettings;
import dev.cukesight.settings.Settings;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The devices that one scenario has opened for its people, and which of them it is on. */
final class DeviceSessions implements AutoCloseable {
  private final ScenarioState scenario;
  private final Settings settings;
  private final AttachmentSink evidence;
  private final Map<Key, DeviceSession> byKey = new LinkedHashMap<>();
  private final Map<Person, String> deviceByPerson = new HashMap<>();
  private final Map<String, Person> lastActorByDevice = new HashMap<>();
  private Person person;
  private String name;

  private record Key(String device, Person owner) {}

  DeviceSessions(ScenarioState scenario) {
    this.scenario = scenario;
    this.settings = scenario.services.settings();
    this.evidence = scenario.evidence;
    this.name = settings.device(settings.defaultDevice()).name();
    this.person = scenario.people.first();
  }

  Person person() {
    return person;
  }

  /** A new person starts on the device that the scenario is on. */
  void changeTo(Person other) {
    if (other.equals(person)) {
      return;
    }
    scenario.recordings.refuseWhileRecording("The person cannot change");
    // The next person must find what this one has sent.
    currentIfOpen().ifPresent(session -> session.observer.waiter().awaitResponse());
    deviceByPerson.put(person, name);
    person = other;
    name = deviceByPerson.getOrDefault(other, name);
    scenario.previousTarget = Optional.empty();
    scenario.lookAhead.forgetResults();
    currentIfOpen().ifPresent(session -> announce(session.device().info()));
    if (!isShared()) {
      evidence.note("Person", "From here on, the steps run in " + other.browser() + ".");
    }
  }

  /**
   * Refuses a check of a screen that may not be this person's: a browser in which they have done
   * nothing, or a shared phone that another has used since.
   */
  void requireOwnScreen(Instruction instruction) {
    if (!(instruction instanceof Instruction.Assertion)) {
      if (!(instruction instanceof SetupStep || instruction instanceof Instruction.UseDevice)) {
        lastActorByDevice.put(name, person);
      }
    } else if (isShared() && !lastActorByDevice.getOrDefault(name, person).equals(person)) {
      throw new StepUndecided(
          "Could not tell what this person sees.",
          "%s is shared, and somebody else used it last".formatted(settings.device(name).title()),
          "have this person sign in on it first, or use another device, as in: Bob is on the web.");
    } else if (!person.equals(scenario.people.first()) && currentIfOpen().isEmpty()) {
      throw new StepUndecided(
          "Could not tell what this person sees.",
          "nothing has been opened in " + person.browser(),
          "have this person sign in or open a page first. For the browser in use so far, write \"I\".");
    }
  }

  private boolean isShared() {
    return settings
        .device(name)
        .connection()
        .filter(to -> to.platform().hasOneSession())
        .isPresent();
  }

  private Key key() {
    return new Key(name, isShared() ? scenario.people.first() : person);
  }

  DeviceSession moveTo(String device) {
    name = settings.device(device).name();
    currentIfOpen().ifPresent(session -> announce(session.device().info()));
    return current();
  }

  DeviceSession current() {
    return byKey.computeIfAbsent(key(), key -> open(key.device()));
  }

  Optional<DeviceSession> currentIfOpen() {
    return Optional.ofNullable(byKey.get(key()));
  }

  Collection<DeviceSession> all() {
    return byKey.values();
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
    device.applySelectors(scenario.variables.selectors);
    DeviceInfo info = device.info();
    announce(info);
    boolean isAnother = !person.equals(scenario.people.first());
    scenario.tracer.opened(
        device, isAnother ? person.browser() + " on " + info.name() : info.name());
    if (info.emulated()) {
      evidence.note(
          Attachment.EMULATED,
          info.name()
              + (info.kind() == DeviceInfo.Kind.EMULATED
                  ? Attachment.IN_A_BROWSER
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

  /**
   * Lets the report tell a device that the scenario never reached from one that it has no use for.
   */
  void announcePlanned() {
    for (String named : scenario.lookAhead.devices().stream().distinct().toList()) {
      if (settings.hasDevice(named)) {
        DeviceSettings device = settings.device(named);
        boolean mobile =
            device.emulate()
                || (scenario.spec.isTagged("@mobile") && device.connection().isEmpty());
        evidence.attach(new ReportMetadata.PlannedDevice(device.titleInUse(mobile), mobile));
      }
    }
  }

  private void announce(DeviceInfo info) {
    evidence.attach(new ReportMetadata.OnDevice(info.name(), info.emulated()));
  }

  @Override
  public void close() {
    try {
      byKey.values().forEach(session -> session.device().close());
      byKey.clear();
    } finally {
      scenario.services.devices().close();
    }
  }
}
