package dev.cukesight.report;

import static org.apiguardian.api.API.Status.INTERNAL;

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
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * What a run's messages leave out.
 *
 * @param workingFolder as a URI. Features are known by their paths from it, so that shards agree.
 * @param device where scenarios start
 * @param shards how many there are in all; 1 for a whole run
 * @param merged whether the folder was put together from others
 * @param flaky the FILE:LINE of each scenario that passed only on a retry, for a build's scripts
 */
@API(status = INTERNAL)
public record RunInfo(
    String workingFolder,
    String device,
    boolean emulated,
    int shard,
    int shards,
    boolean merged,
    List<String> flaky) {
  static final String FILE = "run.json";
  static final VersionedJson<RunInfo> FORMAT =
      new VersionedJson<>(RunInfo.class, 2, List.of(version1 -> version1.putArray("flaky")));

  RunInfo(
      String workingFolder,
      String device,
      boolean emulated,
      int shard,
      int shards,
      boolean merged) {
    this(workingFolder, device, emulated, shard, shards, merged, List.of());
  }

  static RunInfo of(Settings settings) {
    DeviceSettings device = settings.device(settings.defaultDevice());
    Shard shard = settings.shard().orElse(new Shard(1, 1));
    return new RunInfo(here(), device.title(), device.emulate(), shard.number(), shard.of(), false);
  }

  /** For a merge, or messages that came with none. */
  static RunInfo plain(boolean merged) {
    return new RunInfo(here(), DeviceSettings.WEB, false, 1, 1, merged);
  }

  /** Of the run in a reports folder. The advice ends the message if the file cannot be read. */
  static RunInfo in(Path folder, String advice) {
    Path file = folder.resolve(FILE);
    try {
      return Files.exists(file) ? FORMAT.read(file) : plain(false);
    } catch (IOException e) {
      throw new SettingsException(
          "Could not read %s: %s. %s".formatted(file, e.getMessage(), advice));
    }
  }

  /** Which shard the run in a reports folder was. Empty for a run of the whole suite. */
  public static Optional<Shard> shardIn(Path reports) {
    RunInfo run = in(reports, "Run without --failed first.");
    return run.shards > 1 ? Optional.of(new Shard(run.shard, run.shards)) : Optional.empty();
  }

  /** The scenarios that passed only on a retry in the run in a reports folder. */
  public static List<String> flakyIn(Path reports) {
    return in(reports, "Run without --failed first.").flaky;
  }

  RunInfo withFlaky(List<String> places) {
    return new RunInfo(workingFolder, device, emulated, shard, shards, merged, places);
  }

  ReportedDevice firstDevice() {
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
