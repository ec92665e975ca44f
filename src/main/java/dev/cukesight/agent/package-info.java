/**
 * The model taking over: goals, actions that the rules could not do, the elements of checks, and
 * translations. What it works out is saved.
 */
@NullMarked
package dev.cukesight.agent;

import org.jspecify.annotations.NullMarked;
