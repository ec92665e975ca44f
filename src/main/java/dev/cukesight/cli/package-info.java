/** The {@code cukesight} command, with a class for each subcommand. */
@NullMarked
package dev.cukesight.cli;

import org.jspecify.annotations.NullMarked;
