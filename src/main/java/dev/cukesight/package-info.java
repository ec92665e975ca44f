/** Cukesight's public face, and the wiring of its adapters. */
@NullMarked
package dev.cukesight;

import org.jspecify.annotations.NullMarked;
