package dev.cukesight.device.page;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Splits a list of CSS selectors. */
final class CssSelectorList {
  /** An escaped character, a string, or any one character. */
  private static final Pattern TOKEN =
      Pattern.compile("\\\\.|\"[^\"]*\"|'[^']*'|.", Pattern.DOTALL);

  private CssSelectorList() {}

  /** A comma in brackets or quotes is a part of its selector. */
  static List<String> in(String list) {
    List<String> selectors = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (MatchResult token : TOKEN.matcher(list).results().toList()) {
      depth += token.group().equals("(") ? 1 : token.group().equals(")") ? -1 : 0;
      if (depth == 0 && token.group().equals(",")) {
        selectors.add(list.substring(start, token.start()).strip());
        start = token.end();
      }
    }
    selectors.add(list.substring(start).strip());
    return list.isEmpty() ? List.of() : selectors;
  }
}
