package dev.cukesight.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.impl.driver.Driver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.ThreadUtils;

/** The command line in a real terminal, which util-linux's script provides. */
public final class Pty implements AutoCloseable {
  public static final String CTRL_C = "\3";
  public static final String CTRL_D = "\4";

  /** As xterm sends it while a line is being edited. */
  public static final String UP = "\33OA";

  private static final Duration LONGEST_WAIT = Duration.ofMinutes(3);
  private static final Pattern ESCAPES =
      Pattern.compile("\33(\\[[\\d;?]*[ -/]*[@-~]|[=>]|\\(B)|\r");

  private final Path output;
  private final Process process;
  private int read;

  /** It runs in the folder, which also stands in for the user's cache. */
  public Pty(Path folder, String... arguments) throws IOException {
    String command =
        Launched.commandLine(arguments).stream()
            .map(word -> "'" + word.replace("'", "'\\''") + "'")
            .collect(joining(" ", "stty cols 200 rows 50; exec ", ""));
    ProcessBuilder builder =
        Launched.builder(folder, List.of("script", "-qefc", command, "/dev/null"));
    // In a cache of its own, each would unpack Playwright's driver.
    Path driver = Driver.ensureDriverInstalled(Map.of(), false).driverDir();
    builder.environment().put(Driver.PLAYWRIGHT_DRIVER_DIR, driver.toString());
    builder.environment().keySet().removeAll(Set.of("CI", "DISPLAY", "WAYLAND_DISPLAY"));
    builder
        .environment()
        .putAll(
            Map.of(
                "TERM",
                "xterm",
                "SHELL",
                "/bin/sh",
                "XDG_CACHE_HOME",
                folder.resolve("home").toString()));
    output = Files.createTempFile(folder, "terminal", ".txt");
    process = builder.redirectOutput(output.toFile()).start();
  }

  /** All that the terminal has been sent, without its escape sequences. */
  public String shown() {
    return ESCAPES
        .matcher(new String(Uncheck.get(() -> Files.readAllBytes(output)), UTF_8))
        .replaceAll("");
  }

  /** Waits for a text, and returns what has come since the last wait, up to that text's end. */
  public String await(String text) {
    until(text, () -> shown().indexOf(text, read) >= 0);
    int from = read;
    read = shown().indexOf(text, from) + text.length();
    return shown().substring(from, read);
  }

  public void until(String what, BooleanSupplier isSo) {
    Instant deadline = Instant.now().plus(LONGEST_WAIT);
    while (true) {
      boolean wasAlive = process.isAlive();
      if (isSo.getAsBoolean()) {
        return;
      }
      assertThat(wasAlive && Instant.now().isBefore(deadline))
          .as(() -> "Waited for " + what + " in:\n" + shown())
          .isTrue();
      ThreadUtils.sleepQuietly(Duration.ofMillis(50));
    }
  }

  public void press(String keys) throws IOException {
    process.getOutputStream().write(keys.getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** Presses the keys and Enter, and returns the answer: what comes before the next prompt. */
  public String enter(String keys) throws IOException {
    press(keys + "\r");
    await("\n");
    return await("> ");
  }

  public int exitCode() {
    until("its end", () -> !process.isAlive());
    return process.exitValue();
  }

  @Override
  public void close() {
    Background.stop(process);
  }
}
