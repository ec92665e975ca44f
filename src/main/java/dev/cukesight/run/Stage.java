package dev.cukesight.run;

import dev.cukesight.act.Actor;
import dev.cukesight.device.Device;
import dev.cukesight.judge.Judge;
import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.Secrets;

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

  /** A device starts at its base URL, as a phone starts at its app. */
  Stage started() {
    if (address().isEmpty()) {
      actor.open("/");
    }
    return this;
  }
}
