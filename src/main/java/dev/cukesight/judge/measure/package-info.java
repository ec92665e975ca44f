/** Deciding claims in the documented forms from pixels and boxes. */
@NullMarked
package dev.cukesight.judge.measure;

import org.jspecify.annotations.NullMarked;
