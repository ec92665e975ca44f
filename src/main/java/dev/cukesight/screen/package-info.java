/** What is on a screen, as plain values that are the same for every platform. */
@NullMarked
package dev.cukesight.screen;

import org.jspecify.annotations.NullMarked;
