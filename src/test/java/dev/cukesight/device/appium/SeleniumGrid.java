package dev.cukesight.device.appium;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import dev.cukesight.support.Processes;
import dev.cukesight.support.Site;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.Uncheck;

/**
 * A real Selenium Grid on loopback that relays to one server. Alone in its process, it has no event
 * bus on the network.
 */
record SeleniumGrid(Process process, String url) implements AutoCloseable {
  /** It has a class path of its own, as its Selenium is not our client's. */
  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>test</groupId><artifactId>grid</artifactId><version>1</version>
        <dependencies><dependency>
          <groupId>org.seleniumhq.selenium</groupId><artifactId>selenium-grid</artifactId><version>4.47.0</version>
        </dependency></dependencies>
      </project>
      """;

  private static final String CONFIGURATION =
      """
      [server]
      host = "127.0.0.1"
      port = %d
      [distributor]
      reject-unsupported-caps = true
      [logging]
      tracing = false
      [node]
      detect-drivers = false
      selenium-manager = false
      [relay]
      url = "%s"
      status-endpoint = "/status"
      protocol-version = "HTTP/1.1"
      configs = ["2", '%s']
      """;

  /** The stereotype is the JSON of the capabilities that it takes. */
  static SeleniumGrid relayingTo(String server, String stereotype, Path folder) throws Exception {
    Files.writeString(Files.createDirectories(folder).resolve("pom.xml"), POM);
    Launched.process(
            folder,
            folder,
            List.of(
                "mvn",
                "-B",
                "-q",
                "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                "-Dmdep.outputFile=jars.txt"))
        .exited(0);
    String url = Site.deadUrl();
    Files.writeString(
        folder.resolve("grid.toml"),
        CONFIGURATION.formatted(URI.create(url).getPort(), server, stereotype));
    Path log = folder.resolve("grid.log");
    Process process =
        Launched.builder(
                folder,
                List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-cp",
                    Files.readString(folder.resolve("jars.txt")).strip(),
                    "org.openqa.selenium.grid.Main",
                    "standalone",
                    "--config",
                    "grid.toml"))
            .redirectOutput(log.toFile())
            .start();
    Processes.await(
        "Grid to start",
        () ->
            !process.isAlive()
                || Uncheck.get(() -> Files.readString(log))
                    .contains("Started Selenium Standalone"));
    assertThat(process.isAlive()).as(Files.readString(log)).isTrue();
    return new SeleniumGrid(process, url);
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
