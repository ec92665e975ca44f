/** Measures how well claims with known answers are judged. */
@NullMarked
package dev.cukesight.eval;

import org.jspecify.annotations.NullMarked;
