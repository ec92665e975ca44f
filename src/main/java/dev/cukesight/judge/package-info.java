/** Deciding the questions about one screen state together. */
@NullMarked
package dev.cukesight.judge;

import org.jspecify.annotations.NullMarked;
