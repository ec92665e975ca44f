package dev.cukesight.replay.format;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Screenshot;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.store.Digests;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apiguardian.api.API;

/**
 * A recording with its pictures. Until it is stored, it also holds the passwords that were typed.
 *
 * @param pictures finds a picture by its file name
 */
@API(status = INTERNAL)
public record RecordingBundle(
    Recording recording, Function<String, Optional<Screenshot>> pictures) {
  public String name() {
    return recording.name();
  }

  public Optional<Screenshot> picture(String file) {
    return pictures.apply(file);
  }

  /** Returns it with no secret in it. */
  public RecordingBundle forStorage(ScenarioSecrets secrets) {
    RecordingRedactor redactor = new RecordingRedactor(secrets);
    return with(secrets.redact(recording.start()), step -> step.accept(redactor));
  }

  /** Returns it with its screens' texts as this scenario's device will show them. */
  public RecordingBundle forReplay(ScenarioSecrets secrets) {
    secrets.registerReferencesIn(recording.start());
    recording.steps().stream()
        .map(RecordingRedactor::userTextOf)
        .forEach(secrets::registerReferencesIn);
    return with(recording.start(), new RecordingRedactor(secrets)::restored);
  }

  /** Whether a password was left out. A check for its mask could pass on any screen. */
  public boolean lacksAPassword() {
    return recording.steps().stream()
        .anyMatch(
            step ->
                step instanceof ActionStep action
                    ? action.withheld() && action.text().isEmpty()
                    : RecordingRedactor.userTextOf(step).contains(KnownSecrets.MASK));
  }

  private RecordingBundle with(String start, UnaryOperator<Recording.Step> rewrite) {
    List<Recording.Step> steps = recording.steps().stream().map(rewrite).toList();
    return new RecordingBundle(
        new Recording(name(), recording.device(), recording.emulated(), start, steps), pictures);
  }

  /** The same for a recording that is made again from the same steps. */
  String checksum() {
    Function<Recording.Step, String> outline =
        step ->
            step instanceof ActionStep action
                ? action.action() + action.control().role() + action.control().icon()
                : step.getClass().getSimpleName();
    return Digests.of(recording.steps().stream().map(outline).toList()).substring(0, 16);
  }
}
