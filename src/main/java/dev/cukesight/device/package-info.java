/** The port to a browser or a phone. */
@NullMarked
package dev.cukesight.device;

import org.jspecify.annotations.NullMarked;
