package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** The icons that are simple enough to tell from their pixels. */
@API(status = INTERNAL)
public enum Sign {
  TICK,
  CROSS,
  PLUS,
  MENU,
  MAGNIFIER,
  EXCLAMATION,
  INFO,
  UP,
  DOWN,
  LEFT,
  RIGHT
}
