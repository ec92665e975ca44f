package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** The kinds of defect that the layout audit finds. */
@API(status = INTERNAL)
public enum DefectKind {
  CUT_OFF,
  OVERLAPPING,
  COVERED,
  UNREADABLE,
  BROKEN,
  /** The page scrolls sideways. */
  TOO_WIDE
}
