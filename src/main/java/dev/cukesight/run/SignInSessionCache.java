package dev.cukesight.run;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Instruction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apiguardian.api.API;

/**
 * The signed-in states of one run, kept in memory for later scenarios. One instance serves all
 * threads.
 */
@API(status = INTERNAL)
public final class SignInSessionCache {
  private record Key(String device, String step) {}

  private record Saved(
      BrowserServices.StoredSession state,
      Map<String, String> remembered,
      List<String> passwords) {}

  private final Map<Key, Saved> saved = new ConcurrentHashMap<>();

  /**
   * Takes up an earlier scenario's session if the step's closing checks hold in it, and otherwise
   * runs the step whole.
   */
  void enter(
      ExpandedStep step,
      DeviceSession session,
      ScenarioVariables variables,
      Consumer<ExpandedStep> run,
      AttachmentSink evidence) {
    List<ExpandedStep> checks = new ArrayList<>();
    for (ExpandedStep line : step.leaves().toList()) {
      if (line.read(variables, Optional.empty()) instanceof Instruction.Assertion) {
        checks.add(line);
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
    // An app's own storage is out of reach, so it signs in each time.
    if (!session.device().abilities().contains(DeviceAbility.SESSIONS)) {
      step.inner().forEach(run);
      return;
    }
    Key key =
        new Key(
            session.device().info().name(),
            step.leaves()
                .map(line -> variables.fill(line.sentence()).toString())
                .collect(joining("\n")));
    Saved earlier = saved.get(key);
    if (earlier != null && resumes(earlier, checks, session, variables, run, evidence)) {
      return;
    }
    Map<String, String> before = variables.remembered();
    step.inner().forEach(run);
    Map<String, String> gained = new HashMap<>(variables.remembered());
    gained.entrySet().removeAll(before.entrySet());
    saved.put(
        key,
        new Saved(
            session.device().web().saveSession(), gained, session.observer.secrets().passwords()));
  }

  private static boolean resumes(
      Saved earlier,
      List<ExpandedStep> checks,
      DeviceSession session,
      ScenarioVariables variables,
      Consumer<ExpandedStep> run,
      AttachmentSink evidence) {
    // The page may show a password that this scenario has never typed.
    earlier.passwords().forEach(session.observer.secrets()::addPassword);
    earlier.remembered().forEach(variables::remember);
    session.device().web().restore(earlier.state());
    session.actor.open(earlier.state().address());
    try {
      checks.forEach(run);
      evidence.note("Session", "An earlier scenario's session was taken up, and its checks hold.");
      return true;
    } catch (StepFailed | StepUndecided expired) {
      evidence.note(
          "Session", "An earlier scenario's session no longer holds, so the steps run again.");
      session.device().web().clearSession();
      return false;
    }
  }
}
