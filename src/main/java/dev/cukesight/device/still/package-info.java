/** A device that shows one stored screenshot. */
@NullMarked
package dev.cukesight.device.still;

import org.jspecify.annotations.NullMarked;
