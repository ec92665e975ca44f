/** A device that shows one stored picture. */
@NullMarked
package dev.cukesight.device.still;

import org.jspecify.annotations.NullMarked;
