package dev.cukesight.judge.check;

import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.ScreenOrPage;
import java.util.function.Function;

/**
 * Gives each kind of check to the class that evaluates it, and passes the result through the
 * guards.
 *
 * @param mayScrollThrough whether to scroll to content that a page draws only when it is scrolled
 *     to
 */
record CheckDispatcher(CheckContext context, boolean mayScrollThrough)
    implements Check.Visitor<CheckOutcome> {
  @Override
  public CheckOutcome visit(Check.Text check) {
    return guarded(
        check,
        on ->
            check.text().style() == Label.Style.PATTERN
                ? new TextPatternCheck(on, check).evaluate()
                : new TextCheck(on, check).evaluate());
  }

  @Override
  public CheckOutcome visit(Check.Gone check) {
    Check.Text absent = new Check.Text(check.text(), false, ScreenOrPage.PAGE, check.scope());
    return guarded(check, on -> new TextCheck(on.withoutHistory(), absent).evaluate());
  }

  @Override
  public CheckOutcome visit(Check.Occurs check) {
    return guarded(check, on -> new CountCheck(on).occurrences(check));
  }

  @Override
  public CheckOutcome visit(Check.Count check) {
    return guarded(check, on -> new CountCheck(on).elements(check));
  }

  @Override
  public CheckOutcome visit(Check.Shown check) {
    return guarded(check, on -> new PresenceCheck(on, check).evaluate());
  }

  @Override
  public CheckOutcome visit(Check.Keyboard check) {
    return guarded(check, on -> PresenceCheck.keyboard(on).expecting(check.shown()));
  }

  @Override
  public CheckOutcome visit(Check.HasState check) {
    return guarded(check, on -> new StateCheck(on, check).evaluate());
  }

  @Override
  public CheckOutcome visit(Check.HasValue check) {
    return guarded(check, on -> new ValueCheck(on, check).evaluate());
  }

  @Override
  public CheckOutcome visit(Check.InOrder check) {
    return guarded(check, on -> new OrderCheck(on).inOrder(check));
  }

  @Override
  public CheckOutcome visit(Check.Sorted check) {
    return guarded(check, on -> new OrderCheck(on).sorted(check));
  }

  @Override
  public CheckOutcome visit(Check.Rows check) {
    return guarded(check, on -> new RowsCheck(on, check).evaluate());
  }

  @Override
  public CheckOutcome visit(Check.AddressIs check) {
    return guarded(check, on -> new PageCheck(on).address(check).expecting(check.wanted()));
  }

  @Override
  public CheckOutcome visit(Check.OnPage check) {
    return guarded(check, on -> new PageCheck(on).onPage(check.name()).expecting(check.wanted()));
  }

  @Override
  public CheckOutcome visit(Check.StatusIs check) {
    return guarded(check, on -> new BrowserCheck(on).status(check).expecting(check.wanted()));
  }

  @Override
  public CheckOutcome visit(Check.ResponseHas check) {
    return guarded(check, on -> new BrowserCheck(on).body(check).expecting(check.wanted()));
  }

  @Override
  public CheckOutcome visit(Check.NoConsoleErrors check) {
    return guarded(check, on -> new BrowserCheck(on).noConsoleErrors());
  }

  @Override
  public CheckOutcome visit(Check.Downloaded check) {
    return guarded(check, on -> new BrowserCheck(on).downloaded(check.file()));
  }

  @Override
  public CheckOutcome visit(Check.NewTab check) {
    return guarded(check, on -> new BrowserCheck(on).newTab());
  }

  @Override
  public CheckOutcome visit(Check.AlertSays check) {
    return guarded(check, on -> new BrowserCheck(on).alertSays(check.text()));
  }

  @Override
  public CheckOutcome visit(Check.AllOf all) {
    return CheckOutcome.all(all.checks().stream().map(check -> check.accept(this)).toList());
  }

  @Override
  public CheckOutcome visit(Check.Within timed) {
    return timed.check().accept(this);
  }

  @Override
  public CheckOutcome visit(Check.Throughout check) {
    CheckResult result = CheckResult.unknown("it has not been watched for that long");
    return new CheckOutcome(CheckOutcome.of(check, result, context).stepResult(), false);
  }

  private CheckOutcome guarded(Check check, Function<CheckContext, CheckResult> evaluate) {
    Function<CheckContext, CheckResult> decide =
        on -> {
          CheckResult result = new OffscreenRowsGuard(on, check).review(evaluate.apply(on));
          result = new UnlabelledContentGuard(on, check).review(result);
          result = new AmbiguousRowGuard(on, check).review(result);
          return new PendingResponseGuard(on, check).review(result);
        };
    CheckResult result = decide.apply(context);
    if (mayScrollThrough) {
      result = new LazyContentGuard(context, check).review(result, decide);
    }
    return CheckOutcome.of(check, result, context);
  }
}
