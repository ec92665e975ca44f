/**
 * Parses a step's sentence into an {@link dev.cukesight.phrase.Instruction}: an action, a check, a
 * claim, a goal or a set-up step. The grammar of each language is data, in that language's folder.
 */
@NullMarked
package dev.cukesight.phrase;

import org.jspecify.annotations.NullMarked;
