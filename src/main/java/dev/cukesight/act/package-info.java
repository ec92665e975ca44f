/** Performing an action: wait, locate, do, and confirm the effect. */
@NullMarked
package dev.cukesight.act;

import org.jspecify.annotations.NullMarked;
