/**
 * Reads a live screen in the terms of a recording, finds a recorded control on it without a model,
 * and classifies labels, steps and dialogs by their words.
 */
@NullMarked
package dev.cukesight.replay.match;

import org.jspecify.annotations.NullMarked;
