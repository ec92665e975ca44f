package dev.cukesight.judge.audit;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import org.apiguardian.api.API;

/**
 * One thing that is, or may be, wrong with a screen.
 *
 * @param certain false when a person might see nothing wrong
 */
@API(status = INTERNAL)
public record LayoutDefect(boolean certain, Element element, Box box, String seen) {
  static LayoutDefect ofText(boolean certain, Element run, String what) {
    return new LayoutDefect(certain, run, run.box(), Words.quote(run.text()) + " " + what);
  }

  public Truth truth() {
    return Truth.fromBounds(certain, true);
  }

  public String describe() {
    return (certain ? "" : "perhaps ") + seen;
  }
}
