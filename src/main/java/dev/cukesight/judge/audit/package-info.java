/** The layout audit: what is cut off, overlapping, covered, unreadable, broken or too wide. */
@NullMarked
package dev.cukesight.judge.audit;

import org.jspecify.annotations.NullMarked;
