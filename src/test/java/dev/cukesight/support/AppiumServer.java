package dev.cukesight.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsLoader;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * A real Appium server with its Chromium driver, on loopback. It is installed from npm once, into
 * the user's cache folder, and is shared by all tests.
 */
public record AppiumServer(String url, Path log) {
  public static final String VERSION = "3.9.0";
  private static final String DRIVER_VERSION = "3.1.1";
  private static final String MAIN = "node_modules/appium/index.js";
  private static AppiumServer shared;

  /** Skips the test where a program is missing, unless -Dappium=true says that it must run. */
  public static synchronized AppiumServer get() {
    Stream.of("node", "npm", "chromedriver").forEach(AppiumServer::program);
    try {
      shared = shared != null ? shared : start(installed());
      return shared;
    } catch (Exception e) {
      throw ExceptionUtils.asRuntimeException(e);
    }
  }

  /** Each setting is a key without "cukesight.", an equals sign and a value. */
  public static DeviceConfig config(
      DevicePlatform platform,
      String url,
      String capabilities,
      BrowserProfile profile,
      String... settings) {
    Properties properties = new Properties();
    properties.setProperty("cukesight.browser", System.getProperty("cukesight.browser", ""));
    Stream.of(settings)
        .map(each -> each.split("=", 2))
        .forEach(each -> properties.setProperty("cukesight." + each[0], each[1]));
    Settings all = SettingsLoader.load(properties, Map.of(), Optional.empty());
    return new DeviceConfig(
        "phone",
        "",
        new DeviceConnection(platform, url, "", capabilities, List.of("")),
        "",
        profile,
        all.locality(),
        all);
  }

  public DeviceConfig config(BrowserProfile profile, String... settings) {
    return config(DevicePlatform.CHROMIUM, url, "", profile, settings);
  }

  public static Path program(String name) {
    return Programs.onThePath(name)
        .orElseGet(() -> unavailable("Appium needs " + name + ", which is not on the PATH"));
  }

  private static Path unavailable(String reason) {
    assertThat(Boolean.getBoolean("appium")).as(reason).isFalse();
    return abort(reason);
  }

  private static Path installed() throws Exception {
    Path cache =
        Path.of(
            System.getenv()
                .getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache"),
            "cukesight-tests");
    Path home = cache.resolve("appium-" + VERSION + "-chromium-" + DRIVER_VERSION);
    if (Files.exists(home.resolve(MAIN))) {
      return home;
    }
    // Beside its place at first, so that a broken download is never taken for a whole one.
    Path draft = Files.createTempDirectory(Files.createDirectories(cache), "draft");

    Launched npm =
        Launched.process(
            draft,
            draft,
            NpmPackages.prepareInstall(
                draft, "appium@" + VERSION, "appium-chromium-driver@" + DRIVER_VERSION));
    if (npm.exitCode() != 0) {
      return unavailable("npm could not install Appium:\n" + npm.output());
    }
    try {
      Files.move(draft, home, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      assertThat(home.resolve(MAIN)).as("another run has installed it meanwhile").exists();
    }
    return home;
  }

  private static AppiumServer start(Path home) throws Exception {
    String url = Site.deadUrl();
    Path log = Files.createTempFile("cukesight-appium", ".log");
    log.toFile().deleteOnExit();
    ProcessBuilder builder =
        new ProcessBuilder(
                "node",
                MAIN,
                "server",
                "--address",
                "127.0.0.1",
                "--port",
                String.valueOf(URI.create(url).getPort()),
                "--log-no-colors")
            .directory(home.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("APPIUM_HOME", home.toString());
    Process process = builder.start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> Background.stop(process)));
    Instant end = Instant.now().plusSeconds(180);
    while (!Files.readString(log).contains("listener started")) {
      assertThat(process.isAlive() && Instant.now().isBefore(end))
          .as("Appium did not start:%n%s", Files.readString(log))
          .isTrue();
      Thread.sleep(100);
    }
    return new AppiumServer(url, log);
  }
}
