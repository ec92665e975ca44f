package dev.cukesight.device.harmony;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.device.phone.PhoneDriver;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.ThreadUtils;

/** The app under test, as the phone's aa and bm tools control it. */
record HarmonyAppControl(PhoneShell shell, String name, String ability, Duration timeout) {
  private static final Pattern SETTING =
      Pattern.compile("([A-Za-z]\\w*(?:\\.\\w+)+)(?:/([\\w.]+))?");
  private static final String STARTED = "start ability successfully";
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .setDefaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY));

  private record Manifest(String mainEntry, List<Part> hapModuleInfos) {}

  private record Part(String moduleName, String mainAbility) {}

  /**
   * The installed app that a setting names.
   *
   * @param patience how long it may take to come to the front, or to leave it
   */
  static HarmonyAppControl on(PhoneShell shell, String setting, Duration patience) {
    String wanted = "Could not open the app on the HarmonyOS phone.";
    String advice =
        "install it with \"hdc install\", and set cukesight.device.NAME.app to its bundle name, such as com.example.shop or com.example.shop/EntryAbility.";
    Matcher parts = SETTING.matcher(setting);
    if (!parts.matches() || setting.endsWith(".hap")) {
      throw new StepUndecided(
          wanted,
          setting.isEmpty() ? "no app is set" : Words.quote(setting) + " is no bundle name",
          advice);
    }
    String name = parts.group(1);
    String said = shell.ask(wanted, "bm", "dump", "-n", name);
    if (said.startsWith("error: failed to get information")) {
      throw new StepUndecided(wanted, name + " is not installed on " + shell.target(), advice);
    }
    String ability =
        Optional.ofNullable(parts.group(2))
            .or(() -> mainAbilityIn(said))
            .orElseThrow(
                () ->
                    new StepUndecided(
                        wanted,
                        "the phone does not tell which ability of %s to start".formatted(name),
                        "name it in cukesight.device.NAME.app, as in %s/EntryAbility."
                            .formatted(name)));
    return new HarmonyAppControl(shell, name, ability, patience);
  }

  private static Optional<String> mainAbilityIn(String dump) {
    try {
      Manifest manifest =
          JSON.readValue("{" + StringUtils.substringAfter(dump, "{"), Manifest.class);
      return manifest.hapModuleInfos().stream()
          .filter(part -> !part.mainAbility().isEmpty())
          .min(Comparator.comparing(part -> !part.moduleName().equals(manifest.mainEntry())))
          .map(Part::mainAbility);
    } catch (JsonProcessingException e) {
      return Optional.empty();
    }
  }

  void start() {
    String wanted = "Could not start %s.".formatted(name);
    shell.expect(wanted, STARTED, "aa", "start", "-b", name, "-a", ability);
    await(wanted, PhoneDriver.AppState.IN_FRONT);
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
    await(wanted, PhoneDriver.AppState.IN_FRONT);
  }

  void stop() {
    String wanted = "Could not close %s.".formatted(name);
    String said = shell.ask(wanted, "aa", "force-stop", name);
    if (!said.contains("force stop process successfully")
        && state() != PhoneDriver.AppState.NOT_RUNNING) {
      throw PhoneShell.refusal(wanted, said);
    }
    await(wanted, PhoneDriver.AppState.NOT_RUNNING);
  }

  void clearData() {
    shell.expect(
        "Could not clear the data of %s.".formatted(name),
        "clean bundle data files successfully",
        "bm",
        "clean",
        "-n",
        name,
        "-d");
  }

  PhoneDriver.AppState state() {
    String wanted = "Could not tell whether %s is running.".formatted(name);
    String said = shell.ask(wanted, "aa", "dump", "-l");
    if (!said.contains("User ID #")) {
      throw PhoneShell.refusal(wanted, said);
    }
    List<String> abilities =
        Pattern.compile("AbilityRecord ID #")
            .splitAsStream(said)
            .filter(entry -> entry.contains("bundle name [" + name + "]"))
            .map(entry -> entry.replaceFirst("(?s).*?\\n\\s*state #(\\w+).*", "$1"))
            .toList();
    if (abilities.contains("FOREGROUND")) {
      return PhoneDriver.AppState.IN_FRONT;
    }
    // An ability whose process has died may stay in the list, in the state that it began in.
    return abilities.stream().allMatch("INITIAL"::equals)
        ? PhoneDriver.AppState.NOT_RUNNING
        : PhoneDriver.AppState.BEHIND;
  }

  /** The tools answer once a request is accepted, which is before it has had its effect. */
  void await(String wanted, PhoneDriver.AppState goal) {
    long deadline = System.nanoTime() + timeout.toNanos();
    for (PhoneDriver.AppState now = state(); now != goal; now = state()) {
      if (System.nanoTime() - deadline > 0) {
        if (now == PhoneDriver.AppState.NOT_RUNNING) {
          throw new StepFailed(
              wanted,
              "the app is not running, so it has crashed or quit",
              "look for its crash in the phone's log, with: hdc hilog");
        }
        throw new StepUndecided(
            wanted,
            now == PhoneDriver.AppState.BEHIND
                ? "the app is in the background"
                : "the app is still in front",
            "check that the phone is awake and unlocked.");
      }
      ThreadUtils.sleepQuietly(Duration.ofMillis(100));
    }
  }
}
