package dev.cukesight.run;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apiguardian.api.API;

/** The signed-in states of one run, kept in memory for later scenarios. It serves all threads. */
@API(status = INTERNAL)
public final class SignInSessionCache {
  private record Key(String device, List<Sentence> steps) {}

  private record Saved(
      BrowserServices.StoredSession state,
      Map<String, String> remembered,
      List<String> passwords) {}

  private final Map<Key, Saved> saved = new ConcurrentHashMap<>();

  /**
   * Resumes an earlier scenario's session if the step's closing checks hold, or else runs the step.
   */
  void enter(ExpandedStep step, ScenarioState scenario, Consumer<ExpandedStep> run) {
    Device device = scenario.sessions.current().device();
    ScenarioVariables variables = scenario.variables;
    List<ExpandedStep> checks = closingChecksOf(step, variables);
    // An app's own storage is out of reach, so an app signs in each time.
    if (!device.abilities().contains(DeviceAbility.SESSIONS)) {
      step.inner().forEach(run);
      return;
    }
    List<Sentence> sentences = step.leaves().map(leaf -> variables.fill(leaf.sentence())).toList();
    Key key = new Key(device.info().name(), sentences);
    Saved earlier = saved.get(key);
    if (earlier != null && resumes(earlier, scenario, () -> checks.forEach(run))) {
      return;
    }
    Map<String, String> before = variables.remembered();
    step.inner().forEach(run);
    if (!scenario.isUnaided) {
      return;
    }
    Map<String, String> gained = new HashMap<>(variables.remembered());
    gained.entrySet().removeAll(before.entrySet());
    saved.put(key, new Saved(device.web().saveSession(), gained, scenario.secrets.passwords()));
  }

  private static List<ExpandedStep> closingChecksOf(
      ExpandedStep step, ScenarioVariables variables) {
    List<ExpandedStep> checks = new ArrayList<>();
    for (ExpandedStep leaf : step.leaves().toList()) {
      if (leaf.parse(variables, Optional.empty()) instanceof Instruction.Assertion) {
        checks.add(leaf);
      } else {
        checks.clear();
      }
    }
    if (checks.isEmpty()) {
      throw new StepUndecided(
          "A @session step must end with a check.",
          "without one, an expired session would go unnoticed",
          "end it with a step such as: Then I see \"Sign out\".");
    }
    return checks;
  }

  private static boolean resumes(Saved earlier, ScenarioState scenario, Runnable checks) {
    DeviceSession session = scenario.sessions.current();
    // The page may show a password that this scenario has never typed.
    earlier.passwords().forEach(scenario.secrets::addPassword);
    earlier.remembered().forEach(scenario.variables::remember);
    session.device().web().restore(earlier.state());
    session.performer.open(earlier.state().address());
    try {
      checks.run();
      scenario.evidence.note(
          "Session", "An earlier scenario's session was taken up, and its checks hold.");
      return true;
    } catch (StepFailed | StepUndecided expired) {
      scenario.evidence.note(
          "Session", "An earlier scenario's session no longer holds, so the steps run again.");
      session.device().web().clearSession();
      return false;
    }
  }
}
