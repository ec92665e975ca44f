package dev.cukesight.judge.check;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.screen.Truth;
import dev.cukesight.settings.ModelSettings;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apiguardian.api.API;

/** Decides the exact checks. */
@API(status = INTERNAL)
public final class CheckRunner {
  private final ScreenObserver observer;

  public CheckRunner(ScreenObserver observer) {
    this.observer = observer;
  }

  /** A ruling, and whether a model might tell what the tree could not. */
  public record Finding(StepResult ruling, boolean needsModel) {
    boolean passed() {
      return ruling.outcome() == Outcome.PASSED;
    }

    /**
     * For when no model is named. A sentence with no quotes may have a check's shape by chance, so
     * it is given in its own words.
     */
    public StepResult withoutModel(Claim claim, String device) {
      if (!needsModel) {
        return ruling;
      }
      Problem asACheck = ruling.problem();
      String advice =
          "name a model: "
              + ModelSettings.HOW_TO_NAME_ONE
              + ".\nOr say more exactly what is meant, with its label in quotes.";
      return new StepResult(
          ruling.outcome(),
          claim.quotations().isEmpty()
              ? new Problem(
                  "Could not tell on %s whether this is so: %s".formatted(device, claim.text()),
                  "this needs a model, and no model is named\n"
                      + "It was also tried as an exact check, but "
                      + asACheck.seen(),
                  advice)
              : new Problem(asACheck.wanted(), asACheck.seen(), advice),
          ruling.attachments());
    }
  }

  /** Waits for the check to hold, up to the timeout or the time that it names. */
  public Finding await(Check check) {
    if (check instanceof Check.Within timed) {
      return observer.within(timed.time(), () -> await(timed.check()));
    }
    if (check instanceof Check.Throughout watched) {
      return watch(watched);
    }
    if (check.needsQuiet()) {
      observer.restBeforeAView(true);
    }
    return observer.retry(() -> byScrollingIfNeedBe(check), Finding::passed);
  }

  /** The time starts once the check holds. */
  private Finding watch(Check.Throughout watched) {
    Finding first = await(watched.check());
    return !first.passed()
        ? first
        : observer.within(
            watched.time(),
            () ->
                observer.retry(
                    () -> onWhatIsDrawn(watched.check(), observer.observe()),
                    finding -> finding.ruling().outcome() == Outcome.FAILED));
  }

  /** A phone lists only what is in view. Its list is left as it was. */
  private Finding byScrollingIfNeedBe(Check check) {
    Observation observation = observer.observe();
    Finding here = on(check, observation);
    if (here.ruling().outcome() != Outcome.UNDECIDED
        || !observation.now().screen().canBeExplored()
        || !OffscreenRowsGuard.couldChange(check)) {
      return here;
    }
    observer.explore(screen -> !check.needsQuiet() && on(check, observer.observe()).passed());
    Finding there = on(check, observer.observe());
    observer.device().perform(new Gesture.ScrollBack());
    return there;
  }

  /** Decides at once. */
  public Finding on(Check check, Observation observation) {
    return on(check, observation, true);
  }

  /** The same, with no search for what a page has yet to draw. */
  public Finding onWhatIsDrawn(Check check, Observation observation) {
    return on(check, observation, false);
  }

  private Finding on(Check check, Observation observation, boolean searching) {
    if (check instanceof Check.Within timed) {
      return on(timed.check(), observation, searching);
    }
    if (check instanceof Check.Throughout) {
      return new Finding(
          CheckResult.unknown("it has not been watched for that long")
              .toStepResult(check, observation.now(), observer),
          false);
    }
    if (check instanceof Check.AllOf all) {
      List<Finding> findings =
          all.checks().stream().map(each -> on(each, observation, searching)).toList();
      Finding worst =
          Collections.max(findings, Comparator.comparing(finding -> finding.ruling().outcome()));
      return worst.ruling().outcome() != Outcome.PASSED
          ? worst
          : new Finding(
              StepResult.passed(
                  findings.stream()
                      .flatMap(finding -> finding.ruling().attachments().stream())
                      .toList()),
              false);
    }
    CheckContext context = new CheckContext(observer, observation);
    CheckResult result = weighed(check, context);
    if (searching) {
      result =
          new LazyContentGuard(context)
              .weigh(check, result, further -> weighed(check, new CheckContext(observer, further)));
    }
    return new Finding(
        result.toStepResult(check, observation.now(), observer),
        result.holds() == Truth.UNKNOWN && !result.tie());
  }

  private CheckResult weighed(Check check, CheckContext context) {
    return new PendingResponseGuard(context)
        .weigh(
            check,
            new UnlabelledContentGuard(context)
                .weigh(
                    check, new OffscreenRowsGuard(context).weigh(check, answer(check, context))));
  }

  private CheckResult answer(Check check, CheckContext context) {
    if (check instanceof Check.Text text) {
      return new TextCheck(context, text).answer();
    } else if (check instanceof Check.Gone gone) {
      return new TextCheck(
              new CheckContext(observer, context.view().withoutHistory(), context.screenIndex()),
              new Check.Text(gone.text(), false, ScreenOrPage.PAGE, gone.scope()))
          .answer();
    } else if (check instanceof Check.Keyboard keyboard) {
      return new PresenceCheck(context).keyboard().expecting(keyboard.shown());
    } else if (check instanceof Check.Shown shown) {
      return new PresenceCheck(context).shown(shown);
    } else if (check instanceof Check.HasState state) {
      return new StateCheck(context).answer(state);
    } else if (check instanceof Check.HasValue hasValue) {
      return new ValueCheck(context).reads(hasValue);
    } else if (check instanceof Check.Occurs occurs) {
      return new CountCheck(context).occurrences(occurs);
    } else if (check instanceof Check.Count count) {
      return new CountCheck(context).things(count);
    } else if (check instanceof Check.InOrder order) {
      return new OrderCheck(context).inOrder(order);
    } else if (check instanceof Check.Sorted sorted) {
      return new OrderCheck(context).sorted(sorted);
    } else if (check instanceof Check.Rows rows) {
      return new RowsCheck(context, rows).answer();
    }
    return new BrowserCheck(context).answer(check);
  }
}
