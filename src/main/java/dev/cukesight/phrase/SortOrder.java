package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Locale;
import org.apiguardian.api.API;

/** Which way rows are sorted. */
@API(status = INTERNAL)
public enum SortOrder {
  ASCENDING,
  DESCENDING,
  EITHER;

  /** With its leading space. */
  String describe() {
    return this == EITHER ? "" : " in " + name().toLowerCase(Locale.ROOT) + " order";
  }
}
