/** Reads and writes files: atomically, with a format version, and with strict decoding. */
@NullMarked
package dev.cukesight.store;

import org.jspecify.annotations.NullMarked;
