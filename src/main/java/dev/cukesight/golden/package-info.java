/** Golden sets: claims with known answers, and the screens that they are about. */
@NullMarked
package dev.cukesight.golden;

import org.jspecify.annotations.NullMarked;
