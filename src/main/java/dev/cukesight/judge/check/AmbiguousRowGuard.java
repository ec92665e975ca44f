package dev.cukesight.judge.check;

import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;

/** Keeps a row of one table from passing a check that may be meant for its namesake in another. */
record AmbiguousRowGuard(CheckContext context, Check check) {
  CheckResult review(CheckResult result) {
    // An absence holds for all such rows.
    if (!result.isTrue() || check.needsQuiet()) {
      return result;
    }
    return new CheckCoverage(check)
        .scope()
        .map(Scope::place)
        .filter(AmbiguousRowGuard::namesOneRow)
        .filter(row -> context.index().tablesWithRow(row) > 1)
        .map(
            row ->
                result.undecidable(
                    "several tables have %s; say which, as in: %s in the first table"
                        .formatted(row.describe(), row.describe())))
        .orElse(result);
  }

  private static boolean namesOneRow(Target place) {
    return place.is(ElementKind.ROW)
        && !place.label().isEmpty()
        && place.label().style() != Label.Style.FRAGMENT
        && !place.hasOrdinal();
  }
}
