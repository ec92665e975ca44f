/**
 * Reads screenshots without the element tree: colours, painted text, OCR, icons and image matches.
 */
@NullMarked
package dev.cukesight.vision;

import org.jspecify.annotations.NullMarked;
