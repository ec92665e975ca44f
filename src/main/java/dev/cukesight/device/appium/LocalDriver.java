package dev.cukesight.device.appium;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.Polling;
import dev.cukesight.device.ShutdownHook;
import dev.cukesight.device.TempFolder;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.LocaleSettings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.ThreadUtils;

/**
 * A browser's driver, started on loopback for one session. All that it and the browser write goes
 * into one temporary folder. Neither the folder nor a process outlives the run.
 */
final class LocalDriver implements AutoCloseable {
  private static final Duration STARTING = Duration.ofSeconds(60);
  private static final Duration STOPPING = Duration.ofSeconds(10);
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(20);
  private static final int MOST_STARTS = 3;

  /** The toolbar of WebKitGTK's browser would keep its window wider than a phone. */
  private static final String NARROW_TOOLBAR =
      "button, entry, toolbar, toolitem { padding: 0; margin: 0; min-width: 0; border-width: 0 }";

  private final DeviceConfig config;
  private final TempFolder folder;
  private final ShutdownHook shutdownHook;
  private final List<ProcessHandle> processes = new ArrayList<>();
  private boolean closed;
  private int port;
  private Optional<DownloadFolder> downloads = Optional.empty();

  private LocalDriver(DeviceConfig config) throws IOException {
    this.config = config;
    folder = new TempFolder("cukesight-browser");
    shutdownHook = new ShutdownHook(this::close);
  }

  static LocalDriver start(DeviceConfig config) {
    InstalledBrowser installed =
        new InstalledBrowser(config.title(), config.connection(), config.settings().headless());
    Optional<Problem> missing = installed.missing();
    if (missing.isPresent()) {
      throw new StepUndecided(missing.get());
    }
    LocalDriver driver = null;
    try {
      driver = new LocalDriver(config);
      driver.launch(installed);
      return driver;
    } catch (IOException | StepUndecided e) {
      Optional.ofNullable(driver).ifPresent(LocalDriver::close);
      throw new StepUndecided(
          "Could not start %s.".formatted(config.title()),
          String.valueOf(e.getMessage()),
          InstalledBrowser.adviceOn(config.connection().platform()));
    }
  }

  String address() {
    return "http://127.0.0.1:" + port;
  }

  /** Empty for a browser that cannot see our folder. */
  Optional<DownloadFolder> downloads() {
    return downloads;
  }

  /** The driver's descendants. On Ctrl-C the driver may go first, and they would be lost. */
  synchronized List<ProcessHandle> noteProcesses() {
    processes.addAll(
        processes.stream()
            .flatMap(ProcessHandle::descendants)
            .distinct()
            .filter(found -> !processes.contains(found))
            .toList());
    return List.copyOf(processes);
  }

  private void launch(InstalledBrowser installed) throws IOException {
    Path program = installed.driver().orElseThrow();
    Path log = folder.path().resolve("driver.log");
    ProcessBuilder builder =
        new ProcessBuilder().redirectErrorStream(true).redirectOutput(log.toFile());
    // A snap has a /tmp of its own, and so cannot see our folder.
    if (!program.startsWith("/snap")) {
      confine(builder.environment());
    }
    setLocale(builder.environment());
    // Without this, a release of Firefox ignores the preference that turns remote settings off.
    builder.environment().put("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1");
    if (installed.needsXvfb()) {
      builder.environment().putAll(VirtualDisplay.start(folder.path(), this::spawn));
    }
    // Another process may take the port before the driver does.
    for (int attempt = 0; attempt < MOST_STARTS; attempt++) {
      port = ChromeCapabilities.sparePort();
      Process driver = spawn(builder.command(commandLine(program)));
      Polling.until(STARTING, BETWEEN_LOOKS, () -> !driver.isAlive() || isListening());
      if (driver.isAlive()) {
        return;
      }
    }
    String said = new String(Files.readAllBytes(log), UTF_8).lines().findFirst().orElse("");
    throw new IOException("%s stopped at once. %s".formatted(program, said).strip());
  }

  private List<String> commandLine(Path program) {
    String path = program.toString();
    return switch (config.connection().platform()) {
      case FIREFOX -> List.of(path, "--host=127.0.0.1", "--port=" + port, "--websocket-port=0");
      case WEBKIT -> List.of(path, "--host=127.0.0.1", "--port=" + port);
      default -> List.of(path, "--port", String.valueOf(port));
    };
  }

  /** Profiles, caches, crash reports and downloads would otherwise go to the user's home. */
  private void confine(Map<String, String> environment) throws IOException {
    String home = folder.path().toString();
    Stream.of("TMPDIR", "TMP", "TEMP").forEach(name -> environment.put(name, home));
    downloads =
        Optional.of(new DownloadFolder(Files.createDirectory(folder.path().resolve("Downloads"))));
    if (!SystemUtils.IS_OS_LINUX) {
      return;
    }
    String usersHome = environment.getOrDefault("HOME", SystemUtils.USER_HOME);
    environment.putIfAbsent("XAUTHORITY", usersHome + "/.Xauthority");
    environment.put("HOME", home);
    environment.keySet().removeIf(name -> name.matches("XDG_\\w+_HOME"));
    String fonts = usersHome.replace("&", "&amp;").replace("<", "&lt;");
    write(
        ".config/fontconfig/fonts.conf",
        "<fontconfig><dir>%1$s/.fonts</dir><dir>%1$s/.local/share/fonts</dir></fontconfig>"
            .formatted(fonts));
    write(".config/user-dirs.dirs", "XDG_DOWNLOAD_DIR=\"$HOME/Downloads\"\n");
    write(".config/gtk-3.0/gtk.css", NARROW_TOOLBAR);
  }

  private void write(String name, String text) throws IOException {
    FileUtils.writeStringToFile(folder.path().resolve(name).toFile(), text, UTF_8);
  }

  private void setLocale(Map<String, String> environment) {
    LocaleSettings locality = config.locality();
    if (!locality.zoneId().isEmpty()) {
      environment.put("TZ", locality.zoneId());
    }
    if (config.connection().platform() == DevicePlatform.WEBKIT) {
      // WebKitGTK makes en-US of the locale C, and of C.UTF-8 a language that Intl refuses.
      String tag = locality.languageTag();
      environment.put("LC_ALL", tag.isEmpty() ? "C" : tag.replace('-', '_') + ".UTF-8");
    }
  }

  private synchronized Process spawn(ProcessBuilder builder) throws IOException {
    if (closed) {
      throw new IOException("the run was stopped");
    }
    Process process = builder.start();
    processes.add(process.toHandle());
    return process;
  }

  /** The drivers listen on IPv4, whichever loopback address Java prefers. */
  static Socket connect(int port) throws IOException {
    return new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port);
  }

  private boolean isListening() {
    try (Socket socket = connect(port)) {
      return socket.isConnected();
    } catch (IOException notYet) {
      return false;
    }
  }

  /** Xvfb is asked to end, as it has a socket to remove. The others have nothing to save. */
  @Override
  public synchronized void close() {
    closed = true;
    List<ProcessHandle> all = noteProcesses();
    for (ProcessHandle process : all) {
      if (process.info().command().orElse("").endsWith(InstalledBrowser.XVFB)) {
        process.destroy();
      } else {
        process.destroyForcibly();
      }
    }
    Instant end = Instant.now().plus(STOPPING);
    // An orphan that nothing reaps stays alive, but has no command any more.
    while (all.stream().anyMatch(each -> each.info().command().isPresent() && each.isAlive())
        && Instant.now().isBefore(end)) {
      ThreadUtils.sleepQuietly(BETWEEN_LOOKS);
    }
    all.forEach(ProcessHandle::destroyForcibly);
    folder.close();
    shutdownHook.close();
  }
}
