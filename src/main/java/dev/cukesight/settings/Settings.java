package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Everything that a run can be told. See docs/settings.md.
 *
 * @param model for the scenarios whose tags choose none
 * @param mask CSS selectors of what to black out, or empty
 * @param maskIds what replaces the selectors in an installed app: ids, "none", or empty
 * @param devices the devices that have settings of their own
 * @param browser the browser's executable, or empty to look for one
 * @param viewport for desktop browsers that have none of their own
 * @param tags the tag filter for a run that is given none
 * @param retries how many more times a scenario that does not pass may run
 * @param phoneTimeout the same setting as the timeout, with a longer default
 */
@API(status = INTERNAL)
public record Settings(
    String baseUrl,
    Path reports,
    ReportSettings report,
    Path recordings,
    EmbeddingSettings embeddings,
    CacheSettings cache,
    Optional<ModelSettings> model,
    Optional<ModelSettings> strongerModel,
    List<TaggedModel> taggedModels,
    ModelBudget budget,
    String mask,
    String maskIds,
    LocaleSettings locality,
    NetworkSettings network,
    String defaultDevice,
    List<DeviceSettings> devices,
    String browser,
    Optional<BrowserServerSettings> browserServer,
    Optional<Viewport> viewport,
    boolean headless,
    boolean strictSteps,
    String tags,
    int threads,
    int retries,
    Optional<Shard> shard,
    Duration timeout,
    Duration phoneTimeout,
    List<String> demoBugs) {
  private static final int MOST_TYPOS = 2;

  /**
   * How long a step waits on the device that is reached so, or with no connection in Playwright.
   */
  public Duration timeoutOn(Optional<DeviceConnection> connection) {
    boolean phone = connection.filter(to -> to.platform().isAPhone()).isPresent();
    return phone ? phoneTimeout : timeout;
  }

  public boolean hasDevice(String name) {
    DeviceSettings device = device(name);
    return devices.contains(device) || device.connection().isPresent();
  }

  /** The names that {@code cukesight.device} and a step may give. */
  public List<String> deviceNames() {
    return Stream.of(
            Stream.of(DeviceSettings.WEB),
            DevicePlatform.WEBDRIVER_BROWSERS.stream().map(DevicePlatform::key),
            devices.stream().filter(DeviceSettings::isSetUp).map(DeviceSettings::name))
        .flatMap(names -> names)
        .distinct()
        .toList();
  }

  /** Throws a {@link SettingsException} if {@code cukesight.device} names an unknown device. */
  public void requireKnownDefaultDevices() {
    for (String name : defaultDevices()) {
      if (!deviceNames().contains(device(name).name())) {
        String nearest = EditDistance.nearest(name, deviceNames(), 1).get(0);
        throw new SettingsException(
            "The setting cukesight.device names \"%s\", which is not set up. %s"
                .formatted(
                    device(name).title(),
                    EditDistance.between(name, nearest) <= MOST_TYPOS
                        ? "Did you mean %s?".formatted(nearest)
                        : "The devices are %s. For a phone, set cukesight.device.%2$s.app, or cukesight.device.%2$s.emulate=true."
                            .formatted(String.join(", ", deviceNames()), device(name).name())));
      }
    }
  }

  /** A device with no settings of its own has the global base URL. */
  public DeviceSettings device(String name) {
    String key = name.strip().toLowerCase(Locale.ROOT).replace(' ', '-');
    return devices.stream()
        .filter(device -> device.name().equals(key))
        .findFirst()
        .or(
            () ->
                DevicePlatform.webDriverBrowser(key).isPresent()
                    ? Optional.empty()
                    : onlyOneOn(key))
        .orElseGet(() -> DeviceSettingsReader.byDefault(key, baseUrl));
  }

  /**
   * "Android" is the default device if that is an Android phone, or else the only Android phone.
   */
  private Optional<DeviceSettings> onlyOneOn(String platform) {
    List<DeviceSettings> all = devices.stream().filter(device -> device.isOn(platform)).toList();
    return all.stream()
        .filter(device -> all.size() == 1 || device.name().equalsIgnoreCase(defaultDevice))
        .findFirst();
  }

  /** More than one when the suite is to run on each. */
  public List<String> defaultDevices() {
    return Stream.of(StringUtils.split(defaultDevice, ",，"))
        .map(String::strip)
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }
}
