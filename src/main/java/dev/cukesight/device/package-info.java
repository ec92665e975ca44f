/** The port to a browser or a phone, its gestures, and what all adapters share. */
@NullMarked
package dev.cukesight.device;

import org.jspecify.annotations.NullMarked;
