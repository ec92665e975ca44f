package dev.cukesight.judge.check;

import static java.util.stream.Collectors.joining;

import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Label;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Finds the texts that a regular expression matches, and checks them as quoted texts. */
record TextPatternCheck(CheckContext context, Check.Text check) {
  private static final int MOST_MATCHES = 10;

  /** Mink writes a pattern between slashes, with its flags after them. */
  private static final Pattern DELIMITED = Pattern.compile("/(.+)/([imsux]*)");

  CheckResult evaluate() {
    Matcher delimited = DELIMITED.matcher(check.text().text());
    String regex =
        delimited.matches()
            ? "(?u%s)%s".formatted(delimited.group(2), delimited.group(1))
            : check.text().text();
    try {
      return evaluate(Pattern.compile(regex));
    } catch (PatternSyntaxException e) {
      return CheckResult.unknownEvenToAModel(
          "that is no regular expression: " + e.getDescription());
    }
  }

  private CheckResult evaluate(Pattern pattern) {
    Stream<String> shown =
        TextPassage.in(context.index().elementsIn(check.scope())).stream().map(TextPassage::text);
    // What the last action brought up and that has gone again is not absent.
    Stream<String> gone =
        Stream.concat(
            context.observation().goneMessages().stream(), context.observation().alerts().stream());
    String page = Stream.concat(shown, gone).collect(joining(" "));
    List<String> texts =
        pattern
            .matcher(page)
            .results()
            .map(match -> wholeWordsOf(match, page))
            .distinct()
            .limit(MOST_MATCHES)
            .toList();
    if (texts.isEmpty()) {
      return CheckResult.of(false, "no text matches it")
          .doubting(Truth.FALSE, context.doubtOfAbsence(check.scope()))
          .expecting(check.present());
    }
    return texts.stream()
        .filter(text -> !text.isBlank())
        .map(text -> TextCheck.seen(context, Label.quoted(text), check.scope()))
        .filter(CheckResult::isTrue)
        .findFirst()
        .map(seen -> seen.expecting(check.present()))
        .orElseGet(
            () ->
                CheckResult.unknownEvenToAModel(
                    "it matches "
                        + Words.quote(texts.get(0))
                        + ", which could not be read as one text"));
  }

  private static String wholeWordsOf(MatchResult match, String page) {
    int end = page.indexOf(' ', match.end());
    return page.substring(page.lastIndexOf(' ', match.start()) + 1, end < 0 ? page.length() : end);
  }
}
