/**
 * Adapts a recording to a target whose flow differs. The saved route, the built-in rules or a model
 * advises to skip a step, insert one or use another control, and guards check the advice.
 */
@NullMarked
package dev.cukesight.replay.adapt;

import org.jspecify.annotations.NullMarked;
