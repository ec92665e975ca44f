package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** The parts of a request that some endpoints reject, and that can be left out. */
@API(status = INTERNAL)
public enum OptionalParameter {
  TEMPERATURE,
  SCHEMA_BOUNDS,
  SCHEMA,
  IMAGE_DETAIL
}
