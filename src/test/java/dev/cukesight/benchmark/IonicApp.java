package dev.cukesight.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;

/** Serves Waypoint, a trip planner on Ionic, whose packages are kept outside the repository. */
final class IonicApp implements AutoCloseable {
  static final Path FOLDER = Trials.FOLDER.resolve("waypoint");
  private static final Path CACHE =
      Path.of(System.getProperty("user.home"), ".cache", "cukesight-benchmark");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private final Site site = new Site();

  IonicApp() throws IOException, InterruptedException {
    mount("/ionic/", unpacked("@ionic/core@8.8.21"));
    mount("/ionic/dist/ionic/svg/", unpacked("ionicons@8.1.1").resolve("dist/svg"));
    for (Phone phone : Phone.values()) {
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

  /** "npm pack" fetches the package alone, and runs none of its scripts. */
  private static Path unpacked(String spec) throws IOException, InterruptedException {
    Path folder = CACHE.resolve(spec.replace('/', '+'));
    if (!Files.exists(folder)) {
      Path work = Files.createTempDirectory(Files.createDirectories(CACHE), "partial");
      try {
        run(
            work,
            "tar",
            "xzf",
            run(work, "npm", "pack", "--ignore-scripts", "--loglevel=error", spec));
        Files.move(work.resolve("package"), folder);
      } finally {
        FileUtils.deleteDirectory(work.toFile());
      }
    }
    return folder;
  }

  private static String run(Path folder, String... command)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    assertThat(process.waitFor()).as("the exit status of %s", List.of(command)).isZero();
    return output;
  }

  @Override
  public void close() {
    site.close();
  }
}
