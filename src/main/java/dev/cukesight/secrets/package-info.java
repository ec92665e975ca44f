/** Knows a scenario's secrets, and removes them from output. */
@NullMarked
package dev.cukesight.secrets;

import org.jspecify.annotations.NullMarked;
