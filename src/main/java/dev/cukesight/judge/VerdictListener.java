package dev.cukesight.judge;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import org.apiguardian.api.API;

/** Receives each verdict with its screen, so that a wrong verdict can be kept as a test. */
@FunctionalInterface
@API(status = INTERNAL)
public interface VerdictListener {
  VerdictListener NONE = (claim, outcome, screenshot, screen) -> {};

  void onVerdict(String claim, Outcome outcome, Screenshot screenshot, Screen screen);
}
