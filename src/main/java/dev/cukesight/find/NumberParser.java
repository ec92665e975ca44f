package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Words;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** Reads the one number in a text such as "$1,200.50", "1.200,50 €" or "12 kg". */
@API(status = INTERNAL)
public final class NumberParser {
  private static final Pattern NUMBER =
      Pattern.compile("(-?)(\\D{0,4}?)(-?)(\\d[\\d.,' ]*\\d|\\d)(\\D{0,12})");
  private static final Pattern WITH_A_POINT =
      Pattern.compile("([1-9]\\d{0,2}([,' ]\\d{3})+|[1-9]\\d?(,\\d\\d)+,\\d{3}|\\d+)(\\.\\d+)?");
  private static final Pattern WITH_A_COMMA =
      Pattern.compile("([1-9]\\d{0,2}([.' ]\\d{3})+|\\d+)(,\\d+)?");
  private static final Pattern IN_BRACKETS =
      Pattern.compile("\\p{Sc}? ?\\(.*(\\p{Sc}|\\d[.,]\\d).*\\)|\\p{Sc} ?\\(.*\\)");
  private static final Pattern MAGNITUDE =
      Pattern.compile(" ?" + Lexicon.of("figures").regex("magnitude") + ".*");

  /** As in ".5" and "$.99", but not in "No.5". */
  private static final Pattern BARE_POINT = Pattern.compile("^(?<sign>[^\\p{L}\\d.]*)\\.(?=\\d)");

  private NumberParser() {}

  /** {@code decimalComma} decides where both readings are possible, as in "1.200". */
  public static Optional<BigDecimal> parse(String text, boolean decimalComma) {
    return parseStrictly(text, decimalComma).or(() -> parseStrictly(text, !decimalComma));
  }

  static Optional<BigDecimal> parseStrictly(String text, boolean decimalComma) {
    Matcher number =
        NUMBER.matcher(
            BARE_POINT.matcher(Words.normalise(text).replace('–', '-')).replaceFirst("${sign}0."));
    if (!number.matches()
        || MAGNITUDE.matcher(number.group(5)).matches()
        || !(decimalComma ? WITH_A_COMMA : WITH_A_POINT).matcher(number.group(4)).matches()) {
      return Optional.empty();
    }
    String digits =
        number.group(4).replaceAll(decimalComma ? "[.' ]" : "[,' ]", "").replace(',', '.');
    // Accounts put an amount that is negative in brackets. A bare "(3)" is a count.
    boolean negative =
        !(number.group(1) + number.group(3)).isEmpty()
            || IN_BRACKETS.matcher(number.group()).matches();
    return Optional.of(new BigDecimal((negative ? "-" : "") + digits));
  }
}
