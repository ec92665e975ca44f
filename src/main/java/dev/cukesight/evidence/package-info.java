/** How a step ended, and what it shows the reader of the report. */
@NullMarked
package dev.cukesight.evidence;

import org.jspecify.annotations.NullMarked;
