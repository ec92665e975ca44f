package dev.cukesight.run;

import dev.cukesight.act.Actor;
import dev.cukesight.device.Device;
import dev.cukesight.device.Notice;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.judge.Judge;
import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.Secrets;
import java.util.List;
import java.util.function.Supplier;

/** One device in one scenario, with what watches, touches and judges it. */
final class Stage {
  private static final String NOTHING_OPEN = "about:blank";

  final Observer observer;
  final Actor actor;
  final Judge judge;

  /** For the model's context. It never holds a password. */
  String lastAction = "";

  Stage(Device device, Services services, Secrets secrets, boolean trustModel) {
    observer = new Observer(device, secrets, services.settings().timeout());
    actor = new Actor(observer);
    judge =
        new Judge(
            observer,
            services
                .model()
                .map(model -> new ModelJudge(model, services.settings().model().orElseThrow())),
            trustModel);
  }

  Device device() {
    return observer.device();
  }

  /** The address on the screen, or empty when nothing has been opened. */
  String address() {
    String address = device().address();
    return address.equals(NOTHING_OPEN) ? "" : observer.secrets().hide(address);
  }

  /** The alert was answered as it appeared, by looking ahead to this step. */
  void confirmAlertAnswered(boolean accepted) {
    Supplier<List<Notice.Alert>> alerts =
        () -> {
          observer.look();
          return device().notices().stream()
              .filter(Notice.Alert.class::isInstance)
              .map(Notice.Alert.class::cast)
              .toList();
        };
    List<Notice.Alert> raised = observer.retry(alerts, found -> !found.isEmpty());
    String wanted = "Could not %s the browser's alert.".formatted(accepted ? "accept" : "dismiss");
    if (raised.isEmpty()) {
      throw new StepFailed(
          wanted,
          "there was none " + observer.patience(),
          "if the dialog is the page's own, click its button: I click \"OK\" in the dialog.");
    }
    if (raised.stream().anyMatch(alert -> alert.accepted() != accepted)) {
      throw new StepUndecided(
          wanted,
          "it had been answered before this step was known",
          "put this step right after the Cukesight step that raises the alert.");
    }
    observer.settle();
  }

  /** A device starts at its base URL, as a phone starts at its app. */
  Stage started() {
    if (address().isEmpty()) {
      actor.open("/");
    }
    return this;
  }
}
