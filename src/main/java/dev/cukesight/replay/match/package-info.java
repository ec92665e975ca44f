/** Finds a recorded control on another screen. */
@NullMarked
package dev.cukesight.replay.match;

import org.jspecify.annotations.NullMarked;
