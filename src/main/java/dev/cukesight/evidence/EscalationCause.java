package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** Why the rules could not carry out an action. Each is a reason to ask the model. */
@API(status = INTERNAL)
public enum EscalationCause {
  /** The words may be on the screen, but the field, row or option was not made out. */
  NOT_MADE_OUT,
  AMBIGUOUS,
  UNKNOWN_WIDGET,
  EFFECT_UNREADABLE,
  /** The step has words without quotes, and the screen did not confirm what they were taken for. */
  LOOSE_READING
}
