package dev.cukesight.model.onnx;

/** No sentence model can be loaded. The message says why, in a user's words. */
final class EmbeddingsUnavailableException extends RuntimeException {
  EmbeddingsUnavailableException(String why) {
    super(why);
  }

  EmbeddingsUnavailableException(String why, Throwable cause) {
    super(why, cause);
  }
}
