package dev.cukesight.judge.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.device.DeviceAbility;
import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.PageNameMatcher;
import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.ValueComparison;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.net.URLDecoder;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Checks which page is open, by its address, its title or its main heading. */
record PageCheck(CheckContext context) {
  private static final Pattern HOME = Lexicon.of("labels").pattern("home-page");

  CheckResult address(Check.AddressIs check) {
    context.device().require(DeviceAbility.PAGES);
    String actual = check.title() ? title() : context.screen().address();
    Function<String, Truth> compare =
        text -> TextComparison.texts(text, check.comparison(), check.text(), false);
    Truth holds =
        compare
            .apply(actual)
            .or(
                TextComparison.mayContain(
                    actual, check.comparison(), check.text(), check.wanted()));
    String seen = "it is " + Words.quote(actual);
    if (check.title()) {
      // Some people call a page's heading its "title" too.
      return CheckResult.of(holds, seen)
          .doubting(
              Truth.FALSE,
              context.index().values().mainHeadings().map(compare).anyMatch(Truth.TRUE::equals),
              "the heading says that, but the browser's tab says " + Words.quote(actual));
    }
    // An address has no sentences, and "/12/34" is no fraction.
    boolean hasAsAPart =
        check.comparison() == ValueComparison.CONTAINS && Words.mayContain(actual, check.text());
    String path = context.device().info().relativise(actual);
    return CheckResult.of(
        holds.or(compare.apply(path)).or(compare.apply(decoded(actual))).or(Truth.of(hasAsAPart)),
        seen);
  }

  CheckResult onPage(Label name) {
    if (Label.isAddress(name.text())) {
      return atPath(name.text());
    }
    String address = context.screen().address();
    boolean hasPages = context.device().abilities().contains(DeviceAbility.PAGES);
    PageNameMatcher names = new PageNameMatcher(context.index(), hasPages ? title() : "");
    List<String> written = names.written();
    boolean isHome =
        hasPages
            && HOME.matcher(Words.label(name.text())).matches()
            && context.device().info().relativise(address).equals("/");
    boolean named = isHome || names.matches(name);
    boolean hinted =
        Words.contains(String.join(" ", written) + " " + address, name.text())
            || !context.isALabel(name);
    return CheckResult.of(
        Truth.fromBounds(named && !mayHaveAStaleTitle(name), named || hinted || written.size() < 2),
        "the page calls itself " + CheckResult.quoted(written.stream().filter(e -> !e.isEmpty())));
  }

  private CheckResult atPath(String path) {
    context.device().require(DeviceAbility.PAGES);
    String address = context.screen().address();
    // A query or a fragment counts only if the step gives one.
    String compared =
        path.contains("#")
            ? address
            : address.replaceFirst(path.contains("?") ? "#.*" : "[?#].*", "");
    UnaryOperator<String> plain = url -> StringUtils.stripEnd(decoded(url), "/");
    return CheckResult.of(
        plain.apply(compared).equals(plain.apply(context.device().info().resolve(path))),
        "the URL is " + Words.quote(address));
  }

  /** A single-page app may keep the old title, or set the title of a screen that fails. */
  private boolean mayHaveAStaleTitle(Label name) {
    boolean hasGone =
        context.observer().texts().hasShown(name.text())
            && !AbsenceProof.isWritten(name.text(), context.screen().elements());
    return !new PageNameMatcher(context.index(), "").matches(name)
        && (hasGone || context.index().values().mainHeadings().anyMatch(MessageTone::readsAsError));
  }

  private String title() {
    return context.observer().secrets().tokenise(context.device().title());
  }

  private static String decoded(String address) {
    return address.matches("([^%]|%\\p{XDigit}{2})*+")
        ? URLDecoder.decode(address.replace("+", "%2B"), UTF_8)
        : address;
  }
}
