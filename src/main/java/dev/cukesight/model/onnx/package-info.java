/** Sentence embeddings, on ONNX Runtime. */
@NullMarked
package dev.cukesight.model.onnx;

import org.jspecify.annotations.NullMarked;
