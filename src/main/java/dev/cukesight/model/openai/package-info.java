/** The adapter for OpenAI-compatible endpoints. */
@NullMarked
package dev.cukesight.model.openai;

import org.jspecify.annotations.NullMarked;
