package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** What one request is billed for. */
@API(status = INTERNAL)
public record TokenCount(long input, long output, boolean estimated) {
  public static final TokenCount NONE = new TokenCount(0, 0, false);
}
