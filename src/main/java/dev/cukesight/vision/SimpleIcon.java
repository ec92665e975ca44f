package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.EnumSet;
import org.apiguardian.api.API;

/** The icons that are simple enough to tell from their pixels. */
@API(status = INTERNAL)
public enum SimpleIcon {
  TICK,
  CROSS,
  PLUS,
  MENU,
  MAGNIFIER,
  EXCLAMATION,
  INFO,
  STAR,
  HEART,
  UP,
  DOWN,
  LEFT,
  RIGHT;

  /** Whether a drawing of something else may pass for this icon, as a candle does for an "i". */
  public boolean isEasilyMistaken() {
    return !EnumSet.of(TICK, CROSS, PLUS, MAGNIFIER, STAR, HEART).contains(this);
  }
}
