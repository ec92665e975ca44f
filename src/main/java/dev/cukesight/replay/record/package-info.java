/** Turns a gesture, and the screens before and after it, into a recorded action. */
@NullMarked
package dev.cukesight.replay.record;

import org.jspecify.annotations.NullMarked;
