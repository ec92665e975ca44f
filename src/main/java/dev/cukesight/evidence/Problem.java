package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** A message for a product owner: what was wanted, what was seen, and what to try. */
@API(status = INTERNAL)
public record Problem(String wanted, String seen, String advice) {
  public Problem alsoSeen(String more) {
    return new Problem(wanted, (seen + "\n" + more).strip(), advice);
  }

  @Override
  public String toString() {
    return wanted + line("Seen:", seen) + line("Try: ", advice);
  }

  private static String line(String label, String text) {
    return text.isEmpty() ? "" : "\n  " + label + " " + text.replace("\n", "\n        ");
  }

  /** The opposite of {@link #toString}. Any other message is all wanted. */
  public static Problem read(String message) {
    String head = StringUtils.substringBefore(message, "\n  Try: ");
    return new Problem(
        StringUtils.substringBefore(head, "\n  Seen:"),
        after(head, "\n  Seen:"),
        after(message, "\n  Try: "));
  }

  private static String after(String text, String label) {
    return StringUtils.substringAfter(text, label).replace("\n        ", "\n").strip();
  }
}
