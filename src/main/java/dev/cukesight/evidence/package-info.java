/** How a step ended, and what it attaches to the report. */
@NullMarked
package dev.cukesight.evidence;

import org.jspecify.annotations.NullMarked;
