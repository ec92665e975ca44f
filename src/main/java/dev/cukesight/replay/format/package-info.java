/** The files of recordings and routes. */
@NullMarked
package dev.cukesight.replay.format;

import org.jspecify.annotations.NullMarked;
