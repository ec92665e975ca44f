package dev.cukesight.device.playwright;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.impl.driver.Driver;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A real Playwright server on loopback. Its address ends in a token. */
record PlaywrightServer(Process process, String url) implements AutoCloseable {
  static final String TOKEN = "t0ken-in-the-path";

  /** On the port of that address, which is free. */
  static PlaywrightServer start(String deadUrl) throws IOException {
    ProcessBuilder builder = Driver.ensureDriverInstalled(Map.of(), false).createProcessBuilder();
    builder
        .command()
        .addAll(
            List.of(
                "run-server",
                "--host",
                "127.0.0.1",
                "--port",
                String.valueOf(URI.create(deadUrl).getPort()),
                "--path",
                "/" + TOKEN,
                "--unsafe"));
    Process process = builder.redirectErrorStream(true).start();
    assertThat(process.inputReader(UTF_8).readLine()).contains("Listening on");
    return new PlaywrightServer(process, deadUrl.replace("http", "ws") + "/" + TOKEN);
  }

  /** The browser that a local run would take. Empty stands for Playwright's own. */
  static String browser() {
    return BrowserFinder.installed(System.getProperty("cukesight.browser", ""))
        .map(Path::toString)
        .orElse("");
  }

  @Override
  public void close() {
    List<ProcessHandle> browsers = process.descendants().toList();
    process.destroyForcibly();
    browsers.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }
}
