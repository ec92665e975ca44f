package dev.cukesight.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A server script, which prints its URL once it is ready. */
public record Background(Process process, String url) implements AutoCloseable {

  /** For a script in ../shared. Skips the test where it is absent. */
  public static Background start(String script, int port) throws IOException {
    Path path = Path.of("../shared", script).toAbsolutePath().normalize();
    assumeTrue(
        Files.exists(path),
        "../shared/" + script + " is kept outside the repository, and is not here");
    return start(path, port);
  }

  public static Background start(Path path, int port) throws IOException {
    Path log = Files.createTempFile("cukesight-server", ".log");
    Process process =
        new ProcessBuilder(path.toString(), String.valueOf(port))
            .redirectError(log.toFile())
            .start();
    String url = process.inputReader(UTF_8).readLine();
    assertThat(url).as("%s did not start:%n%s", path, Files.readString(log)).isNotNull();
    Files.delete(log);
    return new Background(process, url);
  }

  static void stop(Process process) {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroy();
    children.forEach(ProcessHandle::destroy);
  }

  @Override
  public void close() {
    stop(process);
  }
}
