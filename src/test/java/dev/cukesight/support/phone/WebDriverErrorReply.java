package dev.cukesight.support.phone;

/** An error as WebDriver sends it. */
final class WebDriverErrorReply extends RuntimeException {
  final String error;

  /** The request was at fault, rather than the phone or the app. */
  final boolean isOurFault;

  private WebDriverErrorReply(String error, String message, boolean isOurFault) {
    super(message);
    this.error = error;
    this.isOurFault = isOurFault;
  }

  static WebDriverErrorReply of(String error, String message) {
    return new WebDriverErrorReply(error, message, false);
  }

  /** As Appium wraps an error of the phone's. */
  static WebDriverErrorReply ofThePhone(String message) {
    return of(
        "unknown error",
        "An unknown server-side error occurred while processing the command. Original error: "
            + message);
  }

  static WebDriverErrorReply ofUnknown(String error, String message) {
    return new WebDriverErrorReply(error, message, true);
  }

  static WebDriverErrorReply notPlayed(String what) {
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
