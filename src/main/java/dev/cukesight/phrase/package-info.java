/** From a sentence to an Instruction. Phrasebooks are data. */
@NullMarked
package dev.cukesight.phrase;

import org.jspecify.annotations.NullMarked;
