package dev.cukesight.benchmark;

import dev.cukesight.support.NpmPackages;
import dev.cukesight.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;

/** Serves Waypoint, a trip planner on Ionic, whose packages are kept outside the repository. */
final class IonicApp implements AutoCloseable {
  static final Path FOLDER = ReplayTrialReader.FOLDER.resolve("waypoint");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private final Site site = new Site();

  IonicApp() throws IOException, InterruptedException {
    mount("/ionic/", NpmPackages.unpacked("@ionic/core@8.8.21"));
    mount("/ionic/dist/ionic/svg/", NpmPackages.unpacked("ionicons@8.1.1").resolve("dist/svg"));
    for (BenchmarkDevice phone : BenchmarkDevice.values()) {
      mount("/" + phone.key() + "/", FOLDER);
    }
  }

  String url() {
    return site.url();
  }

  private void mount(String prefix, Path folder) {
    site.serve(
        prefix,
        request -> {
          String name = request.getRequestURI().getPath().substring(prefix.length());
          Path file = folder.resolve(name.isEmpty() ? "index.html" : name).normalize();
          String type = TYPES.get(FilenameUtils.getExtension(file.toString()));
          return type != null && file.startsWith(folder) && Files.isRegularFile(file)
              ? new Site.Reply(200, type + "; charset=utf-8", Files.readString(file))
              : new Site.Reply(404, "text/plain", "Not found");
        });
  }

  @Override
  public void close() {
    site.close();
  }
}
