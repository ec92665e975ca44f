package dev.cukesight.report;

import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.settings.Shard;
import dev.cukesight.store.VersionedJson;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;

/**
 * What a run's messages leave out.
 *
 * @param workingFolder as a URI. Features are known by their paths from it, so that shards agree.
 * @param device where scenarios start
 * @param shards how many there are in all; 1 for a whole run
 * @param merged whether the folder was put together from others
 */
record RunInfo(
    String workingFolder, String device, boolean emulated, int shard, int shards, boolean merged) {
  static final String FILE = "run.json";
  static final VersionedJson<RunInfo> FORMAT = new VersionedJson<>(RunInfo.class, 1);

  static RunInfo of(Settings settings) {
    DeviceSettings device = settings.device(settings.defaultDevice());
    Shard shard = settings.shard().orElse(new Shard(1, 1));
    return new RunInfo(here(), device.title(), device.emulate(), shard.number(), shard.of(), false);
  }

  /** For a merge, or messages that came with none. */
  static RunInfo plain(boolean merged) {
    return new RunInfo(here(), DeviceSettings.WEB, false, 1, 1, merged);
  }

  /** That of the run in a reports folder. The advice is for one that cannot be read. */
  static RunInfo in(Path folder, String advice) {
    Path file = folder.resolve(FILE);
    try {
      return Files.exists(file) ? FORMAT.read(file) : plain(false);
    } catch (IOException e) {
      throw new SettingsException(
          "Could not read %s: %s. %s".formatted(file, e.getMessage(), advice));
    }
  }

  ReportedDevice start() {
    return ReportedDevice.of(new ReportMetadata.OnDevice(device, emulated));
  }

  String pathOf(String featureUri) {
    return StringUtils.stripStart(
        URI.create(workingFolder).relativize(URI.create(featureUri)).getSchemeSpecificPart(), "/");
  }

  private static String here() {
    return Path.of("").toAbsolutePath().toUri().toString();
  }
}
