/** Describes gestures and controls for a recording. */
@NullMarked
package dev.cukesight.replay.record;

import org.jspecify.annotations.NullMarked;
