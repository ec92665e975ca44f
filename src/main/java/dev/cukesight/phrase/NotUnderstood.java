package dev.cukesight.phrase;

/** The words fit a rule and still mean nothing, as "it" does with nothing before it. */
final class NotUnderstood extends RuntimeException {
  NotUnderstood() {
    super(null, null, false, false);
  }

  static void unless(boolean understood) {
    if (!understood) {
      throw new NotUnderstood();
    }
  }
}
