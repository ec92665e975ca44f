package dev.cukesight.report;

import com.samskivert.mustache.DefaultCollector;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.cukesight.store.ClasspathResources;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Mustache as the reports use it: an empty Optional or text, and zero, are false, and every value
 * is escaped.
 */
final class MustacheTemplates {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  private static final class OptionalCollector extends DefaultCollector {
    @Override
    public @Nullable Iterator<?> toIterator(Object value) {
      if (value instanceof Optional<?> maybe) {
        return maybe.stream().iterator();
      }
      // Mustache's own test for an empty text would call toString() on every record.
      return value.equals("") ? Collections.emptyIterator() : super.toIterator(value);
    }
  }

  private MustacheTemplates() {}

  /** The template and its partials lie in one folder of resources. */
  static Template compile(
      String folder, String name, Mustache.Escaper escaper, UnaryOperator<String> tidy) {
    Function<String, String> source =
        part ->
            tidy.apply(
                ClasspathResources.text(
                    MustacheTemplates.class, folder + "/" + part + ".mustache"));
    return Mustache.compiler()
        .zeroIsFalse(true)
        .strictSections(true)
        .withEscaper(escaper)
        .withFormatter(MustacheTemplates::format)
        .withLoader(part -> new StringReader(source.apply(part)))
        .withCollector(new OptionalCollector())
        .compile(source.apply(name));
  }

  private static String plain(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }

  static String format(Object value) {
    if (value instanceof Duration time) {
      long millis = time.toMillis();
      if (millis >= 60_000) {
        return time.toMinutes() + " min " + time.toSecondsPart() + " s";
      }
      return millis < 1000 ? millis + " ms" : String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
    }
    if (value instanceof Instant time) {
      return TIME.format(time);
    }
    if (value instanceof Double number) {
      return plain(BigDecimal.valueOf(number).setScale(2, RoundingMode.HALF_UP));
    }
    if (value instanceof BigDecimal cost) {
      boolean isSmall = cost.compareTo(BigDecimal.ONE) < 0;
      return isSmall
          ? plain(cost.round(new MathContext(2)))
          : cost.setScale(2, RoundingMode.HALF_UP).toPlainString();
    }
    return value instanceof Enum<?> constant
        ? constant.name().toLowerCase(Locale.ROOT).replace('_', '-')
        : value.toString();
  }
}
