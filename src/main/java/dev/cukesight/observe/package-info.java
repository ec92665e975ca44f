/** Watching a device: settling, floating layers, and the frames seen since the last action. */
@NullMarked
package dev.cukesight.observe;

import org.jspecify.annotations.NullMarked;
