package dev.cukesight.glue;

import io.cucumber.core.backend.Located;

/** Glue that has no place in the user's source. */
interface BuiltInGlueLocation extends Located {
  @Override
  default boolean isDefinedAt(StackTraceElement element) {
    return false;
  }

  @Override
  default String getLocation() {
    return "Cukesight";
  }
}
