package dev.cukesight.replay;

/** A recorded control on the target, and the evidence for it, as it follows "Matched by". */
record Match(Touchable touchable, String evidence) {}
