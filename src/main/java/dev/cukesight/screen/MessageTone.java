package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** What the wording of a message says about how things went. */
@API(status = INTERNAL)
public final class MessageTone {
  /** Words of class names. */
  public static final Pattern ERROR_MARKUP =
      Pattern.compile("\\b(error|danger|negative|fail|invalid)\\b");

  public static final Pattern SUCCESS_MARKUP = Pattern.compile("\\b(success|positive)\\b");

  private static final Lexicon WORDS = Lexicon.of("tone");
  private static final Pattern TROUBLE = WORDS.pattern("error");
  private static final Pattern SUCCESS = WORDS.pattern("success");
  private static final Pattern NEGATION = WORDS.pattern("negation");
  private static final Pattern WARNING = WORDS.pattern("warning");
  private static final Pattern NO_ERROR = WORDS.pattern("no error");

  private MessageTone() {}

  public static boolean readsAsError(String text) {
    return TROUBLE.matcher(Words.normalise(text)).find();
  }

  public static boolean readsAsSuccess(String text) {
    String plain = Words.normalise(text);
    return SUCCESS.matcher(plain).find()
        && !TROUBLE.matcher(plain).find()
        && !NEGATION.matcher(plain).find();
  }

  public static boolean readsAsWarning(String text) {
    return WARNING.matcher(Words.normalise(text)).find();
  }

  /** Whether a text has the words of an error but denies one, as "No errors found" does. */
  public static boolean deniesAnError(String text) {
    return NO_ERROR.matcher(Words.normalise(text)).find();
  }
}
