/**
 * Confirms that each replayed action had the effect that it had in the recording. In this package,
 * "there" is the recording and "here" is the target device.
 */
@NullMarked
package dev.cukesight.replay.verify;

import org.jspecify.annotations.NullMarked;
