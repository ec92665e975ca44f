package dev.cukesight.studio;

/** What was asked for on the page was not done, and nothing has changed. */
final class Refusal extends RuntimeException {
  Refusal(String why) {
    super(why);
  }
}
