package dev.cukesight.judge.audit;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import org.apiguardian.api.API;

/**
 * Something that is, or may be, wrong with a screen's layout.
 *
 * @param certain false if a person might see nothing wrong
 */
@API(status = INTERNAL)
public record LayoutDefect(boolean certain, Element element, Box box, String seen) {
  static LayoutDefect of(boolean certain, Element element, String seen) {
    return new LayoutDefect(certain, element, element.box(), seen);
  }

  static LayoutDefect ofText(boolean certain, Element run, String what) {
    return of(certain, run, Words.quote(run.text()) + " " + what);
  }

  /** A possible defect that has no element of its own. */
  static LayoutDefect ofPage(Screen screen, String seen) {
    return new LayoutDefect(false, screen.root(), screen.viewport().grown(-6), seen);
  }

  public Truth truth() {
    return Truth.fromBounds(certain, true);
  }

  public String describe() {
    return (certain ? "" : "perhaps ") + seen;
  }
}
