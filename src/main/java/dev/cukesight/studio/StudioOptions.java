package dev.cukesight.studio;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.secrets.StepPasswordFinder;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * What is to be recorded.
 *
 * @param start a path under the base URL or a full address; empty for the device's own start
 * @param mobile whether the web is to be a phone's size, as under the tag {@code @mobile}
 * @param replace whether an existing feature or recording may be replaced
 */
@API(status = INTERNAL)
public record StudioOptions(
    String name, Path feature, String start, boolean mobile, boolean replace) {
  private static final int LONGEST_NAME = 100;

  public StudioOptions {
    if (name.isEmpty()
        || name.length() > LONGEST_NAME
        || !name.equals(ScreenTextQuoter.plain(name))
        || name.contains("${")
        || !QuotedParts.in(QuotedParts.quote(name)).literals().equals(List.of(name))) {
      throw new SettingsException(
          "Name the recording in one line of 1 to %d characters, with single spaces and no \"${\"."
              .formatted(LONGEST_NAME));
    }
    if (!feature.toString().endsWith(".feature")) {
      throw new SettingsException(
          "The output file %s must end in .feature, or Cucumber would pass over it."
              .formatted(feature));
    }
    if (start.chars().anyMatch(Character::isISOControl)
        || !StepPasswordFinder.inAddress(start).stream()
            .allMatch(ScenarioSecrets::isOnlyAReference)) {
      throw new SettingsException(
          "The start must be one line, and hold no password. Write ${secret:NAME} in place of one.");
    }
  }

  /** In the folder "features" if there is one, and otherwise in the working folder. */
  public static Path usualFileFor(String name) {
    String stem =
        StringUtils.strip(
            StringUtils.left(name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-"), 60),
            "-");
    return Path.of(
        Files.isDirectory(Path.of("features")) ? "features" : "",
        (stem.isEmpty() ? "recording" : stem) + ".feature");
  }

  Path folder() {
    return requireNonNull(feature.toAbsolutePath().getParent());
  }

  /** The steps that bring the device to where the recording starts. */
  List<DraftStep> opening(Settings settings) {
    if (settings.defaultDevices().size() > 1) {
      throw new SettingsException(
          "The setting cukesight.device names several devices. Record on one.");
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
}
