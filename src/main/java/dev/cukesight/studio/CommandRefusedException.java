package dev.cukesight.studio;

/** What was asked for on the page was not done, and nothing has changed. */
final class CommandRefusedException extends RuntimeException {
  CommandRefusedException(String why) {
    super(why);
  }
}
