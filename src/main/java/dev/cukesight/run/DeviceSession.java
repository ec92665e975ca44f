package dev.cukesight.run;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.NextSteps;
import dev.cukesight.agent.ModelSubjectFinder;
import dev.cukesight.agent.SavedChoiceReader;
import dev.cukesight.device.Device;
import dev.cukesight.judge.AssertionJudge;
import dev.cukesight.judge.JudgeConfig;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.settings.LocaleSettings;
import java.util.Optional;

/** One device in one scenario, with its observer, performer and judge. */
final class DeviceSession {
  private static final String NOTHING_OPEN = "about:blank";

  final ScreenObserver observer;
  final ActionPerformer performer;
  final AssertionJudge judge;
  final LocaleSettings locality;

  /** The last action in words, for the model's context. It never holds a password. */
  String lastAction = "";

  DeviceSession(ScreenObserver observer, LocaleSettings locality, ScenarioState scenario) {
    this.observer = observer;
    this.locality = locality;
    JudgeConfig config = scenario.services.judgeConfig();
    SavedChoiceReader choices =
        new SavedChoiceReader(scenario.store, scenario.secrets, scenario.evidence);
    performer = new ActionPerformer(observer, Optional.of(choices));
    ModelSubjectFinder subjects =
        new ModelSubjectFinder(
            observer, scenario.model, scenario.store, scenario::generalise, config.asksControls());
    judge = new AssertionJudge(observer, config, subjects);
  }

  /** Undecided if a selected option waits for an "OK" that none of these steps may give. */
  void requireAnswersFrom(NextSteps steps) {
    performer.selections().requireAnAnswerFrom(steps);
  }

  void beforeUserStep() {
    requireAnswersFrom(NextSteps.UNKNOWN);
    observer.beforeUserStep();
    lastAction = "";
  }

  Device device() {
    return observer.device();
  }

  /** The address on the screen, or empty when nothing has been opened. */
  String address() {
    String address = device().address();
    return address.equals(NOTHING_OPEN) ? "" : observer.secrets().tokenise(address);
  }

  /** A device starts at its base URL, as a phone starts at its app. */
  DeviceSession started() {
    if (device().isBlank()) {
      performer.open("/");
    }
    return this;
  }
}
