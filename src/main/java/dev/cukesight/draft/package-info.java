/**
 * A scenario that a person is writing, with the recorder or at the prompt: the sentences for a
 * screen's elements, the variables for passwords, and the files.
 */
@NullMarked
package dev.cukesight.draft;

import org.jspecify.annotations.NullMarked;
