/** Asking a model about all the claims of one screen state in one call. */
@NullMarked
package dev.cukesight.judge.claim;

import org.jspecify.annotations.NullMarked;
