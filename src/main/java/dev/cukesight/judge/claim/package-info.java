/**
 * Asks a model about all the claims of one screen state in one call, validates the reply with
 * control claims, and caches the verdicts.
 */
@NullMarked
package dev.cukesight.judge.claim;

import org.jspecify.annotations.NullMarked;
