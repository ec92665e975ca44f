package dev.cukesight.phrase;

import dev.cukesight.store.ClasspathResources;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a CSS selector from a label, and finds a malformed one with no browser. */
final class CssSyntax {
  private static final String NAME_PART = "(?:[\\w-]|[^\\x00-\\x7f]|\\\\.)";
  private static final String NAME = "(?!-?\\d)" + NAME_PART + "++";
  private static final String STRING = "\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'";
  private static final String TAG =
      "(?:%s)"
          .formatted(String.join("|", ClasspathResources.lines(CssSyntax.class, "html-tags.txt")));

  private static final Pattern VARIABLE = Pattern.compile("\\$\\{[^{}]*}");
  private static final Pattern ATTRIBUTE =
      Pattern.compile(
          "\\[ *%1$s *(?:[~|^$*]?= *(?:%1$s|%2$s) *(?:[is] *)?)?]".formatted(NAME, STRING));
  private static final Pattern INNERMOST_CALL =
      Pattern.compile(":(%s)\\(([^()]*+)\\)".formatted(NAME));
  private static final String COMPOUND =
      "(?:(?:\\*|%1$s)(?:[.#:]%1$s)*+|(?:[.#:]%1$s)++)".formatted(NAME);
  private static final Pattern COMPLEX =
      Pattern.compile("%1$s(?:(?: *[>+~] *| +)%1$s)*+".formatted(COMPOUND));

  /** Those of jQuery and Playwright, which no browser knows. */
  private static final Pattern EXTENSION =
      Pattern.compile(
          "(?<!\\\\):(?:contains|has-text|text(?:-is|-matches)?|visible|hidden|selected|eq|gt|lt|first|last|even|odd|nth-match)(?![\\w-])");

  private static final Pattern XPATH = Pattern.compile("(?:\\(?\\.?//|xpath=).*");
  private static final String SIGN = "(?:[#.][a-zA-Z_-]|\\[[a-zA-Z]|:[a-z]| *[>+~])";
  private static final Pattern WITH_A_SIGN =
      Pattern.compile(
          "(?:%1$s(?: +%1$s)* ?|[a-z]+-[a-z-]+ |\\*)?(?![ >+~])%2$s.*|%1$s(?: +%1$s)* *[>+~].*"
              .formatted(TAG, SIGN));
  private static final Pattern ONLY_TAGS = Pattern.compile("%1$s(?:,? +%1$s)*".formatted(TAG));

  private CssSyntax() {}

  /** Whether a text begins as only a selector does, such as "#save" or "ul > li". */
  static boolean hasSelectorSigns(String text) {
    return WITH_A_SIGN.matcher(text).matches();
  }

  /**
   * Whether a text that names "an element" is meant as a selector. "h1" is, and "Apples" is not.
   */
  static boolean readsAsASelector(String text) {
    return hasSelectorSigns(text)
        || ONLY_TAGS.matcher(text).matches()
        || XPATH.matcher(text).matches();
  }

  /** What is wrong with a selector. Whether its pseudo-classes exist is left to the browser. */
  static Optional<String> faultIn(String selector) {
    if (XPATH.matcher(selector).matches()) {
      return Optional.of("it is XPath");
    }
    String rest = ATTRIBUTE.matcher(VARIABLE.matcher(selector).replaceAll("x")).replaceAll(".x");
    Matcher extension = EXTENSION.matcher(rest);
    if (extension.find()) {
      return Optional.of(extension.group() + " is no part of CSS");
    }
    for (Matcher call = INNERMOST_CALL.matcher(rest); call.find(); call.reset(rest)) {
      boolean takesSelectors = call.group(1).matches("not|is|where|has");
      if (takesSelectors && !isAList(call.group(2).replaceAll("(^|,) *[>+~]", "$1"))) {
        break;
      }
      rest = call.replaceFirst(".x");
    }
    return isAList(rest)
        ? Optional.empty()
        : Optional.of("a name or a bracket is missing, or a sign is out of place");
  }

  private static boolean isAList(String selectors) {
    return Stream.of(selectors.split("(?<!\\\\),", -1))
        .allMatch(each -> COMPLEX.matcher(each.strip()).matches());
  }
}
