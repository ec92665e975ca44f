package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** The parts of a request that some endpoints reject, and that can be left out. */
@API(status = INTERNAL)
public enum OptionalParameter {
  TEMPERATURE("temperature"),
  /** Lengths, counts and lists of numbers. They hold a small model to the form of the answer. */
  SCHEMA_BOUNDS("the limits in response_format"),
  SCHEMA("response_format"),
  IMAGE_DETAIL("a picture's detail");

  private final String description;

  OptionalParameter(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }
}
