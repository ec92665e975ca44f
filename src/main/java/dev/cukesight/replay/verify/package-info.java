/** Compares a replayed step's effect with the recorded one. */
@NullMarked
package dev.cukesight.replay.verify;

import org.jspecify.annotations.NullMarked;
