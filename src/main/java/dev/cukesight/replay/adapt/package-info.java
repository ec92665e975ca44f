/** Decides which steps a replay skips or inserts. */
@NullMarked
package dev.cukesight.replay.adapt;

import org.jspecify.annotations.NullMarked;
