package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** How a value on the screen is held against the one in a step. */
@API(status = INTERNAL)
public enum ValueComparison {
  EQUALS("be"),
  /** As a whole, or as one of the values that the thing shows. */
  SHOWS("show"),
  /** As what is picked in a dropdown or a group of radio buttons. */
  HAS_CHOSEN("have selected"),
  CONTAINS("contain"),
  STARTS_WITH("start with"),
  ENDS_WITH("end with"),
  MATCHES("match"),
  MORE_THAN("be more than"),
  LESS_THAN("be less than"),
  AT_LEAST("be at least"),
  AT_MOST("be at most");

  private final String verb;

  ValueComparison(String verb) {
    this.verb = verb;
  }

  String verb() {
    return verb;
  }
}
