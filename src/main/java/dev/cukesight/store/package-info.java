/** Atomic, versioned files. */
@NullMarked
package dev.cukesight.store;

import org.jspecify.annotations.NullMarked;
