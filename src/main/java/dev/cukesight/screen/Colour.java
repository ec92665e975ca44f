package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Locale;
import org.apiguardian.api.API;

/** The colours that measurement can name. */
@API(status = INTERNAL)
public enum Colour {
  RED,
  ORANGE,
  YELLOW,
  GREEN,
  TEAL,
  BLUE,
  PURPLE,
  PINK,
  WHITE,
  GREY,
  BLACK;

  public boolean isNeutral() {
    return this == WHITE || this == GREY || this == BLACK;
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
