package dev.cukesight.draft;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.secrets.StepPasswordFinder;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The steps that bring the device to where a person starts writing. */
@API(status = INTERNAL)
public final class OpeningSteps {
  private OpeningSteps() {}

  /**
   * Chooses the device, unless that is the web, and opens the app.
   *
   * @param start a path under the base URL or a full address; empty for the device's own start
   */
  public static List<DraftStep> of(String start, Settings settings) {
    if (settings.defaultDevices().size() > 1) {
      throw new SettingsException(
          "The setting cukesight.device names several devices. Choose one.");
    }
    DeviceSettings device = settings.device(settings.defaultDevice());
    Stream<DraftStep> useDevice =
        Stream.of(
                DraftStep.of("use", device.title()),
                DraftStep.of("use named", QuotedParts.quote(device.title())))
            .filter(
                step ->
                    step.parse() instanceof Instruction.UseDevice use
                        && settings.device(use.name()).equals(device))
            .limit(device.name().equals(DeviceSettings.WEB) ? 0 : 1);
    String address = QuotedParts.quote(Label.isAddress(start) ? start : "/" + start);
    DraftStep open = start.isEmpty() ? DraftStep.of("open the app") : DraftStep.of("open", address);
    return Stream.concat(useDevice, Stream.of(open)).toList();
  }

  /** Throws a {@link SettingsException} for a start that must not be written into a feature. */
  public static void requireFit(String start) {
    if (start.chars().anyMatch(Character::isISOControl)
        || !StepPasswordFinder.inAddress(start).stream()
            .allMatch(ScenarioSecrets::isOnlyAReference)) {
      throw new SettingsException(
          "The start must be one line, and hold no password. Write ${secret:NAME} in place of one.");
    }
  }
}
