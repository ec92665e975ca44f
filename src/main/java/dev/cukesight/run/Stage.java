package dev.cukesight.run;

import dev.cukesight.act.Actor;
import dev.cukesight.act.Chooser;
import dev.cukesight.device.Device;
import dev.cukesight.judge.Bench;
import dev.cukesight.judge.Judge;
import dev.cukesight.judge.SubjectFinder;
import dev.cukesight.observe.Observer;
import dev.cukesight.settings.Locality;
import java.util.Optional;

/** One device in one scenario, with what watches, touches and judges it. */
final class Stage {
  private static final String NOTHING_OPEN = "about:blank";

  final Observer observer;
  final Actor actor;
  final Judge judge;
  final Locality locality;

  /** For the model's context. It never holds a password. */
  String lastAction = "";

  Stage(
      Observer observer, Locality locality, Chooser chooser, Bench bench, SubjectFinder subjects) {
    this.observer = observer;
    this.locality = locality;
    actor = new Actor(observer, Optional.of(chooser));
    judge = new Judge(observer, bench, subjects);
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
    if (device().isBlank()) {
      actor.open("/");
    }
    return this;
  }
}
