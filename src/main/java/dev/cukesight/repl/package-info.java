/**
 * The prompt of {@code cukesight try} and of a pause. Only {@code TerminalLines} knows JLine, which
 * is therefore not loaded in a run that never pauses.
 */
@NullMarked
package dev.cukesight.repl;

import org.jspecify.annotations.NullMarked;
