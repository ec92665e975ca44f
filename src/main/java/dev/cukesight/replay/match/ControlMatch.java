package dev.cukesight.replay.match;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** A recorded control on the target, and the evidence for it, as it follows "Matched by". */
@API(status = INTERNAL)
public record ControlMatch(LiveControl control, String evidence) {}
