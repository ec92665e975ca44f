/**
 * What a model works out from a step's own words: which thing is described, and which actions reach
 * a goal.
 */
@NullMarked
package dev.cukesight.agent;

import org.jspecify.annotations.NullMarked;
