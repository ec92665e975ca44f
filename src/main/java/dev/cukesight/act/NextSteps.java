package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/**
 * What an action needs to know of the steps after it. The defaults assume that they may do
 * anything.
 */
@API(status = INTERNAL)
public interface NextSteps {
  NextSteps UNKNOWN = new NextSteps() {};

  default boolean isEmpty() {
    return false;
  }

  default boolean mayStartWithACheck() {
    return true;
  }

  /** Whether the very next step checks what the field holds. */
  default boolean checksTheValueOf(ResolvedElement field) {
    return false;
  }

  default boolean mayAnswer(ResolvedElement dialog) {
    return true;
  }
}
