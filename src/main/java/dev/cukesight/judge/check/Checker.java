package dev.cukesight.judge.check;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Extent;
import dev.cukesight.screen.Truth;
import dev.cukesight.settings.ModelSettings;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apiguardian.api.API;

/** Decides the exact checks. */
@API(status = INTERNAL)
public final class Checker {
  private final Observer observer;

  public Checker(Observer observer) {
    this.observer = observer;
  }

  /** A ruling, and whether a model might tell what the tree could not. */
  public record Finding(Ruling ruling, boolean needsAnEye) {
    boolean passed() {
      return ruling.outcome() == Outcome.PASSED;
    }

    /**
     * For when no model is named. A sentence with no quotes may have a check's shape by chance, so
     * it is given in its own words.
     */
    public Ruling withNoEyeFor(Claim claim, String device) {
      if (!needsAnEye) {
        return ruling;
      }
      Problem asACheck = ruling.problem();
      String advice =
          "name a model: "
              + ModelSettings.HOW_TO_NAME_ONE
              + ".\nOr say more exactly what is meant, with its label in quotes.";
      return new Ruling(
          ruling.outcome(),
          claim.quotations().isEmpty()
              ? new Problem(
                  "Could not tell on %s whether this is so: %s".formatted(device, claim.text()),
                  "this needs a model, and no model is named\n"
                      + "It was also tried as an exact check, but "
                      + asACheck.seen(),
                  advice)
              : new Problem(asACheck.wanted(), asACheck.seen(), advice),
          ruling.exhibits());
    }
  }

  /** Waits for the check to hold, up to the timeout or the time that it names. */
  public Finding await(Exact check) {
    if (check instanceof Exact.Within timed) {
      return observer.within(timed.time(), () -> await(timed.check()));
    }
    if (check instanceof Exact.Throughout watched) {
      return watch(watched);
    }
    if (check.needsQuiet()) {
      observer.restBeforeAView(true);
    }
    return observer.retry(() -> byScrollingIfNeedBe(check), Finding::passed);
  }

  /** The time starts once the check holds. */
  private Finding watch(Exact.Throughout watched) {
    Finding first = await(watched.check());
    return !first.passed()
        ? first
        : observer.within(
            watched.time(),
            () ->
                observer.retry(
                    () -> onWhatIsDrawn(watched.check(), observer.view()),
                    finding -> finding.ruling().outcome() == Outcome.FAILED));
  }

  /** A phone lists only what is in view. Its list is left as it was. */
  private Finding byScrollingIfNeedBe(Exact check) {
    View view = observer.view();
    Finding here = on(check, view);
    if (here.ruling().outcome() != Outcome.UNDECIDED
        || !view.now().screen().canBeExplored()
        || !Unlisted.couldChange(check)) {
      return here;
    }
    observer.explore(screen -> !check.needsQuiet() && on(check, observer.view()).passed());
    Finding there = on(check, observer.view());
    observer.device().perform(new Gesture.ScrollBack());
    return there;
  }

  /** Decides at once. */
  public Finding on(Exact check, View view) {
    return on(check, view, true);
  }

  /** The same, with no search for what a page has yet to draw. */
  public Finding onWhatIsDrawn(Exact check, View view) {
    return on(check, view, false);
  }

  private Finding on(Exact check, View view, boolean searching) {
    if (check instanceof Exact.Within timed) {
      return on(timed.check(), view, searching);
    }
    if (check instanceof Exact.Throughout) {
      return new Finding(
          Answer.unknown("it has not been watched for that long")
              .asRuling(check, view.now(), observer),
          false);
    }
    if (check instanceof Exact.AllOf all) {
      List<Finding> findings =
          all.checks().stream().map(each -> on(each, view, searching)).toList();
      Finding worst =
          Collections.max(findings, Comparator.comparing(finding -> finding.ruling().outcome()));
      return worst.ruling().outcome() != Outcome.PASSED
          ? worst
          : new Finding(
              Ruling.passed(
                  findings.stream()
                      .flatMap(finding -> finding.ruling().exhibits().stream())
                      .toList()),
              false);
    }
    Sight sight = new Sight(observer, view);
    Answer answer = weighed(check, sight);
    if (searching) {
      answer =
          new Undrawn(sight)
              .weigh(check, answer, further -> weighed(check, new Sight(observer, further)));
    }
    return new Finding(
        answer.asRuling(check, view.now(), observer),
        answer.holds() == Truth.UNKNOWN && !answer.tie());
  }

  private Answer weighed(Exact check, Sight sight) {
    return new Unanswered(sight)
        .weigh(
            check,
            new Unmarked(sight)
                .weigh(check, new Unlisted(sight).weigh(check, answer(check, sight))));
  }

  private Answer answer(Exact check, Sight sight) {
    if (check instanceof Exact.Text text) {
      return new TextCheck(sight, text).answer();
    } else if (check instanceof Exact.Gone gone) {
      return new TextCheck(
              new Sight(observer, sight.view().withoutThePast(), sight.screenIndex()),
              new Exact.Text(gone.text(), false, Extent.PAGE, gone.scope()))
          .answer();
    } else if (check instanceof Exact.Keyboard keyboard) {
      return new ThingCheck(sight).keyboard().wanting(keyboard.shown());
    } else if (check instanceof Exact.Shown shown) {
      return new ThingCheck(sight).shown(shown);
    } else if (check instanceof Exact.HasState state) {
      return new StateCheck(sight).answer(state);
    } else if (check instanceof Exact.Reads reads) {
      return new ValueCheck(sight).reads(reads);
    } else if (check instanceof Exact.Occurs occurs) {
      return new CountCheck(sight).occurrences(occurs);
    } else if (check instanceof Exact.Count count) {
      return new CountCheck(sight).things(count);
    } else if (check instanceof Exact.InOrder order) {
      return new OrderCheck(sight).inOrder(order);
    } else if (check instanceof Exact.Sorted sorted) {
      return new OrderCheck(sight).sorted(sorted);
    } else if (check instanceof Exact.Rows rows) {
      return new RowsCheck(sight, rows).answer();
    }
    return new BrowserCheck(sight).answer(check);
  }
}
