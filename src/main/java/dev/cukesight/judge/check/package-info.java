/** Exact checks, which need no model. */
@NullMarked
package dev.cukesight.judge.check;

import org.jspecify.annotations.NullMarked;
