/** From a target and a screen to one element, a tie, or nothing. */
@NullMarked
package dev.cukesight.find;

import org.jspecify.annotations.NullMarked;
