package dev.cukesight.judge;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Screen;
import org.apiguardian.api.API;

/**
 * Takes down each verdict with the screen that it was about, so that a wrong one can be kept as a
 * test.
 */
@FunctionalInterface
@API(status = INTERNAL)
public interface Docket {
  Docket NONE = (claim, outcome, picture, screen) -> {};

  void enter(String claim, Outcome outcome, Picture picture, Screen screen);
}
