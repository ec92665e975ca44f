/**
 * Golden sets, which are claims with known answers, and the scoring of how well they are judged.
 */
@NullMarked
package dev.cukesight.eval;

import org.jspecify.annotations.NullMarked;
