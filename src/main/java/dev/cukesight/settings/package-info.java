/** The {@code cukesight.*} settings, which are read and checked once, at the start of a run. */
@NullMarked
package dev.cukesight.settings;

import org.jspecify.annotations.NullMarked;
