package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** What the wording of a message says about how things went. */
@API(status = INTERNAL)
public final class MessageTone {
  /** Words of class names. */
  public static final Pattern ERROR_MARKUP =
      Pattern.compile("\\b(error|danger|negative|fail|invalid)\\b");

  public static final Pattern SUCCESS_MARKUP = Pattern.compile("\\b(success|positive)\\b");

  private static final Pattern TROUBLE =
      Pattern.compile(
          "\\b(?:errors?|fail(?:s|ed|ure)?|wrong|invalid|incorrect|denied|declined|rejected|refused|unable|unavailable|unsuccessful(?:ly)?|problems?|trouble|try again|retry|lost|no"
              + " (?:internet|connection|network)|maintenance|oops|sorry|crashed|expired|forbidden|unauthori[sz]ed|offline|timed out|cannot|can't|couldn't|wasn't|didn't|(?:could|was|were|did|has|have) not|not"
              + " (?:\\w+ed|found|sent)|(?:no|not|never|without|\\w+n't)(?: \\w+)? success\\w*)\\b|失败|错误|无法|异常|出错|未能|[不未没]有?成功");
  private static final Pattern SUCCESS = Pattern.compile("\\bsuccess(?:ful(?:ly)?)?\\b|成功");
  private static final Pattern NO = Pattern.compile("\\bnot?\\b");
  private static final Pattern WARNING = Pattern.compile("\\b(?:warning|caution|attention)\\b|警告");

  private static final String A_MISHAP = "(?:error|fail|problem|trouble|warning|attention)";
  private static final Pattern NO_MISHAP =
      Pattern.compile(
          "(?:\\b(?:no|not an?|without|zero|free of)|(?<![\\w.,])0)(?: \\w+)? "
              + A_MISHAP
              + "|"
              + A_MISHAP
              + "\\w*(?:-free|: ?0(?![\\d.,]\\d))"
              + "|(?:没有|无|未发现|未出现|(?<!\\d)0 ?[个条项]?)(?:任何|发现)?(?:失败|错误|异常|警告)");

  private MessageTone() {}

  public static boolean readsAsError(String text) {
    return TROUBLE.matcher(Words.normalise(text)).find();
  }

  public static boolean readsAsSuccess(String text) {
    String plain = Words.normalise(text);
    return SUCCESS.matcher(plain).find()
        && !TROUBLE.matcher(plain).find()
        && !NO.matcher(plain).find();
  }

  public static boolean readsAsWarning(String text) {
    return WARNING.matcher(Words.normalise(text)).find();
  }

  /** As "No errors found" does, which has the words of an error and need not be one. */
  public static boolean deniesAnError(String text) {
    return NO_MISHAP.matcher(Words.normalise(text)).find();
  }
}
