/** The port to a multimodal model. */
@NullMarked
package dev.cukesight.model;

import org.jspecify.annotations.NullMarked;
