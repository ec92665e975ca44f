/**
 * Decides assertions. {@code DecisionTable} says whether a check, measurement or the model judges
 * each, and the claims about one screen state are judged in one batch.
 */
@NullMarked
package dev.cukesight.judge;

import org.jspecify.annotations.NullMarked;
