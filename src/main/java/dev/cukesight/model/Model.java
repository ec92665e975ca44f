package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** A multimodal model. One instance serves all threads. */
@API(status = INTERNAL)
public interface Model {
  String name();

  /**
   * Asks once and returns the whole reply, which may be anything: the caller checks it.
   *
   * @throws StepUndecided when there is no whole reply
   */
  String ask(Prompt prompt);
}
