/** Runs a scenario's steps: expands, parses and executes each. Only this package looks ahead. */
@NullMarked
package dev.cukesight.run;

import org.jspecify.annotations.NullMarked;
