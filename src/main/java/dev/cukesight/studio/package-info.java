/**
 * Recording by hand: a page that mirrors a device. Whatever is done there becomes a sentence, and
 * only sentences act on the app, so the feature and the recording cannot disagree.
 */
@NullMarked
package dev.cukesight.studio;

import org.jspecify.annotations.NullMarked;
