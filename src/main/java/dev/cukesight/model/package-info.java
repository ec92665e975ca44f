/**
 * Asks multimodal models for typed answers, within rate limits and a budget. Adapters lie below.
 */
@NullMarked
package dev.cukesight.model;

import org.jspecify.annotations.NullMarked;
