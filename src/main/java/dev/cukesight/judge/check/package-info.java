/**
 * Decides checks from the element tree and the browser, with no model. One class evaluates each
 * kind of check, and the guards then turn a result that the screen cannot prove into unknown.
 */
@NullMarked
package dev.cukesight.judge.check;

import org.jspecify.annotations.NullMarked;
