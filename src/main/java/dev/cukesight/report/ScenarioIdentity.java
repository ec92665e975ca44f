package dev.cukesight.report;

import dev.cukesight.secrets.KnownSecrets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What makes a scenario the same in two runs, wherever it stands in its file.
 *
 * @param texts its name, its row of an outline, and its steps
 */
record ScenarioIdentity(List<String> texts) {
  private static final Pattern MASK = Pattern.compile(Pattern.quote(KnownSecrets.MASK));
  private static final String REFERENCE_START = "${secret:";
  private static final Pattern MASK_OR_REFERENCE =
      Pattern.compile(MASK.pattern() + "|\\$\\{secret:[^}]*}");

  /** One run may have redacted a password that another never came to know. */
  boolean matches(ScenarioIdentity other) {
    return texts.size() == other.texts.size()
        && IntStream.range(0, texts.size())
            .allMatch(at -> mayBeEqual(texts.get(at), other.texts.get(at)));
  }

  private static boolean mayBeEqual(String one, String other) {
    if (one.equals(other)) {
      return true;
    }
    boolean bothNameASecret = one.contains(REFERENCE_START) && other.contains(REFERENCE_START);
    Pattern hidden = bothNameASecret ? MASK : MASK_OR_REFERENCE;
    String[] ours = hidden.split(one, -1);
    String[] theirs = hidden.split(other, -1);
    if (ours.length == 1 || theirs.length == 1) {
      return ours.length > 1 ? fits(ours, other) : theirs.length > 1 && fits(theirs, one);
    }
    String ourEnd = ours[ours.length - 1];
    String theirEnd = theirs[theirs.length - 1];
    return (ours[0].startsWith(theirs[0]) || theirs[0].startsWith(ours[0]))
        && (ourEnd.endsWith(theirEnd) || theirEnd.endsWith(ourEnd));
  }

  /** Whether the text is these pieces, with anything between them. */
  private static boolean fits(String[] pieces, String text) {
    int end = pieces[0].length();
    for (int at = 1; at < pieces.length - 1; at++) {
      int start = text.indexOf(pieces[at], end);
      if (start < 0) {
        return false;
      }
      end = start + pieces[at].length();
    }
    String last = pieces[pieces.length - 1];
    return text.startsWith(pieces[0])
        && text.endsWith(last)
        && end + last.length() <= text.length();
  }
}
