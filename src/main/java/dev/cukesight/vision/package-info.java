/** What pixels alone can tell. */
@NullMarked
package dev.cukesight.vision;

import org.jspecify.annotations.NullMarked;
