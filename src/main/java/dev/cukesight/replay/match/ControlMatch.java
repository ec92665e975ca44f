package dev.cukesight.replay.match;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/**
 * A recorded control on the live screen.
 *
 * @param evidence how it was found, in words that follow "Matched by"
 * @param weak whether only the sense of its label speaks for it
 */
@API(status = INTERNAL)
public record ControlMatch(LiveControl control, String evidence, boolean weak) {
  ControlMatch(LiveControl control, String evidence) {
    this(control, evidence, false);
  }
}
