package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** How much of the app a question is about. */
@API(status = INTERNAL)
public enum ScreenOrPage {
  /** The viewport. */
  SCREEN,
  /** All that scrolling would show. */
  PAGE
}
