package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** What an adapter supplies: a model that accounts for its requests. One serves all threads. */
@API(status = INTERNAL)
public interface MeterableModel extends Model {
  String ask(Prompt prompt, CallMeter meter);

  @Override
  default String ask(Prompt prompt) {
    return ask(prompt, CallMeter.NONE);
  }
}
