/**
 * Decides claims in the documented forms from pixels and boxes, with no model. The finder supplies
 * the elements.
 */
@NullMarked
package dev.cukesight.judge.measure;

import org.jspecify.annotations.NullMarked;
