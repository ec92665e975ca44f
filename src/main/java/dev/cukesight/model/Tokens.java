package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** What one request is billed for. */
@API(status = INTERNAL)
public record Tokens(long input, long output, boolean estimated) {
  public static final Tokens NONE = new Tokens(0, 0, false);
}
