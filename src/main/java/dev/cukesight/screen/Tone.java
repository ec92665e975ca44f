package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** What the wording of a message says about how things went. */
@API(status = INTERNAL)
public final class Tone {
  private static final Pattern TROUBLE =
      Pattern.compile(
          "\\b(?:errors?|fail(?:s|ed|ure)?|wrong|invalid|incorrect|denied|declined|rejected|refused|unable|unavailable|unsuccessful(?:ly)?"
              + "|problems?|trouble|try again|retry|lost|no (?:internet|connection|network)|maintenance|oops|sorry|crashed|expired|forbidden|unauthori[sz]ed|offline|timed out|cannot|can't|couldn't|wasn't|didn't"
              + "|(?:could|was|were|did|has|have) not|not (?:\\w+ed|found|sent))\\b|失败|错误|无法|异常|出错|未能");

  private Tone() {}

  public static boolean readsAsError(String text) {
    return TROUBLE.matcher(Words.normalise(text)).find();
  }
}
