package dev.cukesight.run;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.SavedTargetLookup;
import dev.cukesight.device.Device;
import dev.cukesight.judge.AssertionJudge;
import dev.cukesight.judge.CheckSubjectFinder;
import dev.cukesight.judge.JudgeConfig;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.settings.LocaleSettings;
import java.util.Optional;

/** One device in one scenario, with what watches, touches and judges it. */
final class DeviceSession {
  private static final String NOTHING_OPEN = "about:blank";

  final ScreenObserver observer;
  final ActionPerformer actor;
  final AssertionJudge judge;
  final LocaleSettings locality;

  /** For the model's context. It never holds a password. */
  String lastAction = "";

  DeviceSession(
      ScreenObserver observer,
      LocaleSettings locality,
      SavedTargetLookup savedTargets,
      JudgeConfig config,
      CheckSubjectFinder subjects) {
    this.observer = observer;
    this.locality = locality;
    actor = new ActionPerformer(observer, Optional.of(savedTargets));
    judge = new AssertionJudge(observer, config, subjects);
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
      actor.open("/");
    }
    return this;
  }
}
