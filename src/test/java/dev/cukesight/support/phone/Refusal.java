package dev.cukesight.support.phone;

/** An error as WebDriver sends it. */
final class Refusal extends RuntimeException {
  final String error;

  /** The request was at fault, rather than the phone or the app. */
  final boolean isOurFault;

  private Refusal(String error, String message, boolean isOurFault) {
    super(message);
    this.error = error;
    this.isOurFault = isOurFault;
  }

  static Refusal of(String error, String message) {
    return new Refusal(error, message, false);
  }

  /** As Appium wraps an error of the phone's. */
  static Refusal ofThePhone(String message) {
    return of(
        "unknown error",
        "An unknown server-side error occurred while processing the command. Original error: "
            + message);
  }

  static Refusal ofUnknown(String error, String message) {
    return new Refusal(error, message, true);
  }

  static Refusal notPlayed(String what) {
    return ofUnknown("unsupported operation", "The endpoint does not play " + what);
  }

  int status() {
    return switch (error) {
      case "unknown command", "invalid session id", "no such element", "stale element reference" ->
          404;
      case "invalid argument", "invalid element state" -> 400;
      default -> 500;
    };
  }
}
