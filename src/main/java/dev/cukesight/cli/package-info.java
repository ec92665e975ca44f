/** The command line. */
@NullMarked
package dev.cukesight.cli;

import org.jspecify.annotations.NullMarked;
