package dev.cukesight.device.harmony;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.device.TempFolder;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** Runs the hdc tool. It exits with 0 after most failures, so only its output counts. */
record HdcCommandRunner(String executable, Duration timeout) {
  static final Duration TIMEOUT = Duration.ofSeconds(60);

  /** The ids of the phones that are connected and trust this machine: one at least. */
  List<String> targets() {
    String wanted = "Could not find a HarmonyOS phone.";
    String said = run(wanted, "list", "targets");
    List<String> lines = said.lines().map(String::strip).toList();
    List<String> ready =
        lines.stream().filter(line -> line.matches("\\w[\\w.:%-]*|\\[[\\w:%]+]:\\d+")).toList();
    if (!ready.isEmpty()) {
      return ready;
    }
    if (lines.stream().anyMatch(line -> line.endsWith("Unauthorized"))) {
      throw new StepUndecided(
          wanted,
          "a phone is connected, and does not trust this machine yet",
          "unlock it, and allow debugging in the dialog that it shows.");
    }
    if (lines.contains("[Empty]")) {
      throw new StepUndecided(
          wanted,
          "hdc lists none",
          "plug one in with USB debugging switched on in its developer options, or start an emulator.");
    }
    throw new StepUndecided(
        wanted, "hdc said " + excerpt(said), "restart its server with: hdc kill -r");
  }

  /** The shell of the phone with that id or, for an empty id, of the only phone. */
  PhoneShell shellOf(String id) {
    List<String> ready = targets();
    if (id.isEmpty() ? ready.size() > 1 : !ready.contains(id)) {
      throw new StepUndecided(
          id.isEmpty()
              ? "Could not tell which HarmonyOS phone to use."
              : "Could not find the HarmonyOS phone %s.".formatted(Words.quote(id)),
          "hdc lists " + String.join(", ", ready),
          "set cukesight.device.NAME.id to one that it lists.");
    }
    return new PhoneShell(this, id.isEmpty() ? ready.get(0) : id);
  }

  /**
   * Returns all that hdc printed. No error repeats the arguments, which may hold a password.
   *
   * @param wanted the first sentence of an error
   */
  String run(String wanted, String... arguments) {
    try (TempFolder folder = new TempFolder("cukesight-hdc")) {
      // The server that hdc leaves running on its first use would hold a pipe open.
      Path output = folder.path().resolve("output.txt");
      awaitExit(start(wanted, arguments, output), wanted);
      return new String(Files.readAllBytes(output), UTF_8).strip();
    } catch (IOException e) {
      throw new StepUndecided(wanted, e.toString(), "check this machine's temporary folder.");
    }
  }

  static String excerpt(String said) {
    return '"' + StringUtils.abbreviate(StringUtils.normalizeSpace(said), 300) + '"';
  }

  private Process start(String wanted, String[] arguments, Path output) {
    try {
      ProcessBuilder hdc = new ProcessBuilder(ArrayUtils.insert(0, arguments, executable));
      return hdc.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    } catch (IOException e) {
      throw new StepUndecided(
          wanted,
          Words.quote(executable) + " cannot be run",
          "install HarmonyOS's command line tools, and put hdc on the PATH or set cukesight.device.NAME.hdc to it.");
    }
  }

  private void awaitExit(Process process, String wanted) throws IOException {
    try {
      process.getOutputStream().close();
      if (!process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
        throw new StepUndecided(
            wanted,
            "hdc gave no answer in %d s".formatted(timeout.toSeconds()),
            "check that the phone responds, and restart hdc's server with: hdc kill -r");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new StepUndecided(wanted, "the run was interrupted", "");
    } finally {
      process.destroyForcibly();
    }
  }
}
