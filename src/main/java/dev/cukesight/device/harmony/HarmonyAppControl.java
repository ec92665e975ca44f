package dev.cukesight.device.harmony;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.device.Polling;
import dev.cukesight.device.phone.AppStartWaiter;
import dev.cukesight.device.phone.PhoneDriver.AppState;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.stream.Streams;

/** Starts and stops the app under test, with the phone's aa and bm tools. */
record HarmonyAppControl(PhoneShell shell, String name, String ability, Duration timeout) {
  private static final Pattern SETTING =
      Pattern.compile("([A-Za-z]\\w*(?:\\.\\w+)+)(?:/([\\w.]+))?");
  private static final String STARTED = "start ability successfully";
  private static final String LOCKED = "10106102";
  private static final String LISTED = "User ID #";
  private static final Duration BETWEEN_READS = Duration.ofMillis(100);

  /**
   * The installed app that a setting names.
   *
   * @param timeout how long the app may take to leave the front. A start gets longer.
   */
  static HarmonyAppControl on(PhoneShell shell, String setting, Duration timeout) {
    String wanted = "Could not open the app on the HarmonyOS phone.";
    String advice =
        "install it with \"hdc install\", and set cukesight.device.NAME.app to its bundle name, such as com.example.shop or com.example.shop/EntryAbility.";
    Matcher parts = SETTING.matcher(setting);
    if (!parts.matches() || setting.endsWith(".hap")) {
      String seen =
          setting.isEmpty() ? "no app is set" : Words.quote(setting) + " is no bundle name";
      throw new StepUndecided(wanted, seen, advice);
    }
    String name = parts.group(1);
    String said = shell.ask(wanted, "bm", "dump", "-n", name);
    if (said.startsWith("error: failed to get information")) {
      throw new StepUndecided(wanted, name + " is not installed on " + shell.target(), advice);
    }
    String ability = parts.group(2) != null ? parts.group(2) : mainAbilityIn(said);
    if (ability.isEmpty()) {
      throw new StepUndecided(
          wanted,
          "the phone does not tell which ability of %s to start".formatted(name),
          "name it in cukesight.device.NAME.app, as in %s/EntryAbility.".formatted(name));
    }
    return new HarmonyAppControl(shell, name, ability, timeout);
  }

  /** The main ability of the entry module, or else of the first module with one, or empty. */
  private static String mainAbilityIn(String dump) {
    try {
      JsonNode manifest = new ObjectMapper().readTree("{" + StringUtils.substringAfter(dump, "{"));
      JsonNode entry = manifest.path("mainEntry");
      return Streams.of(manifest.path("hapModuleInfos"))
          .filter(module -> !module.path("mainAbility").asText("").isEmpty())
          .min(Comparator.comparing(module -> !module.path("moduleName").equals(entry)))
          .map(module -> module.path("mainAbility").asText())
          .orElse("");
    } catch (JsonProcessingException e) {
      return "";
    }
  }

  void start() {
    String wanted = "Could not start %s.".formatted(name);
    String said = shell.ask(wanted, "aa", "start", "-b", name, "-a", ability);
    if (said.contains(LOCKED)) {
      throw new StepUndecided(
          wanted,
          "the phone's screen is locked, and did not unlock when it was woken",
          "unlock it. For a run with nobody there, remove its lock screen password.");
    } else if (!said.contains(STARTED)) {
      throw PhoneShell.refusal(wanted, said);
    }
    await(wanted, AppState.IN_FRONT);
  }

  /** With the bundle named, no other app can take the link. */
  void open(String link) {
    String wanted = "Could not open the link in %s.".formatted(name);
    String said = shell.ask(wanted, "aa", "start", "-b", name, "-U", link);
    if (said.contains("10103101")) {
      throw new StepFailed(
          wanted,
          "the app takes no such link",
          "check the link against the skills in the app's module.json5.");
    }
    if (!said.contains(STARTED)) {
      throw PhoneShell.refusal(wanted, said);
    }
    await(wanted, AppState.IN_FRONT);
  }

  void stop() {
    String wanted = "Could not close %s.".formatted(name);
    String said = shell.ask(wanted, "aa", "force-stop", name);
    if (!said.contains("force stop process successfully") && state() != AppState.NOT_RUNNING) {
      throw PhoneShell.refusal(wanted, said);
    }
    await(wanted, AppState.NOT_RUNNING);
  }

  void clearData() {
    stop();
    String wanted = "Could not clear the data of %s.".formatted(name);
    shell.expect(wanted, "clean bundle data files successfully", "bm", "clean", "-n", name, "-d");
  }

  AppState state() {
    String wanted = "Could not tell whether %s is running.".formatted(name);
    String said = shell.ask(wanted, "aa", "dump", "-l");
    // That command is deprecated, and the service gives the same list.
    if (!said.contains(LISTED)) {
      said = shell.expect(wanted, LISTED, "hidumper", "-s", "AbilityManagerService", "-a", "-l");
    }
    List<String> states =
        Stream.of(said.split("AbilityRecord ID #"))
            .filter(entry -> entry.contains("bundle name [" + name + "]"))
            .map(entry -> entry.replaceFirst("(?s).*?\\n\\s*state #(\\w+).*", "$1"))
            .toList();
    if (states.contains("FOREGROUND")) {
      return AppState.IN_FRONT;
    }
    // An ability whose process has died may stay in the list, in the state that it began in.
    return states.stream().allMatch("INITIAL"::equals) ? AppState.NOT_RUNNING : AppState.BEHIND;
  }

  /** The tools answer once a request is accepted, which is before it has had its effect. */
  void await(String wanted, AppState goal) {
    Duration limit = goal == AppState.IN_FRONT ? AppStartWaiter.startTimeout(timeout) : timeout;
    if (Polling.until(limit, BETWEEN_READS, () -> state() == goal)) {
      return;
    }
    AppState now = state();
    if (now == AppState.NOT_RUNNING && now != goal) {
      throw new StepFailed(
          wanted,
          "the app is not running, so it has crashed or quit",
          "look for its crash in the phone's log, with: hdc hilog");
    } else if (now != goal) {
      throw new StepUndecided(
          wanted,
          now == AppState.BEHIND ? "the app is in the background" : "the app is still in front",
          "check that the phone is awake and unlocked.");
    }
  }
}
