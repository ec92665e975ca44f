/**
 * What every action is made of: waiting for its element, making a gesture, typing, and confirming
 * an effect.
 */
@NullMarked
package dev.cukesight.act;

import org.jspecify.annotations.NullMarked;
