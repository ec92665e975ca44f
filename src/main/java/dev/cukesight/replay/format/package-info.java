/**
 * The stored form of recordings and routes, their files, and the comparison of stored texts. The
 * names of record components and enum constants here are the names in the files.
 */
@NullMarked
package dev.cukesight.replay.format;

import org.jspecify.annotations.NullMarked;
