package dev.cukesight.support.phone;

import java.util.List;
import java.util.Optional;

/** A scripted app, which both platforms run. */
public interface ScriptedApp {
  /** Its views lie under one another and scroll. If the first is a row, they are a list. */
  record Page(
      String title, List<ScriptedView> views, List<ScriptedView> tabs, Optional<Runnable> back) {}

  /** The screen that the app shows now. */
  Page page(ScriptedPhone phone);

  /** Forgets what it only had in memory. */
  void stop();

  /** Forgets what it has stored too. */
  void erase();

  /** Whether the app takes the link. */
  boolean open(String link);

  /** Whether the current screen may be rotated. */
  default boolean turns() {
    return true;
  }

  /** Whether the current screen is kept out of Android's screenshots. */
  default boolean isSecure() {
    return false;
  }
}
