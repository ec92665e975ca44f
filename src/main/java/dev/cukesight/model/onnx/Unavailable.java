package dev.cukesight.model.onnx;

/** There is no model to be had. The message says why, in a user's words. */
final class Unavailable extends Exception {
  Unavailable(String why) {
    super(why);
  }

  Unavailable(String why, Throwable cause) {
    super(why, cause);
  }
}
