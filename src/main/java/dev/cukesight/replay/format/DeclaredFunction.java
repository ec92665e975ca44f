package dev.cukesight.replay.format;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** What a control's markup says that it does. The names are in stored recordings. */
@API(status = INTERNAL)
public enum DeclaredFunction {
  NONE,
  /** It opens or closes a menu or a section. */
  EXPANDS,
  /** It submits a form. */
  SUBMITS
}
