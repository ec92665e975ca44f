package dev.cukesight.model.onnx;

/** There is no model to be had. The message says why, in a user's words. */
final class EmbeddingsUnavailableException extends Exception {
  EmbeddingsUnavailableException(String why) {
    super(why);
  }

  EmbeddingsUnavailableException(String why, Throwable cause) {
    super(why, cause);
  }
}
