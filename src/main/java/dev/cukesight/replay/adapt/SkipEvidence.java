package dev.cukesight.replay.adapt;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.Recording.ActionStep;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.replay.match.RecordedControlFinder;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepRiskClassifier;
import dev.cukesight.screen.Role;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * What the screens prove about whether the target needs a recorded step.
 *
 * @param ahead that step and those after it
 */
@API(status = INTERNAL)
public record SkipEvidence(
    List<ActionStep> ahead, ReplayScreen now, RecordedControlFinder cascade) {
  private static final int LONGEST = 8;

  /** Why the step is not needed here; empty when that is not proved. */
  public Optional<String> proof() {
    if (StepRiskClassifier.isIrreversibleStep(step())) {
      return Optional.empty();
    }
    return onlyNavigates(step())
        ? passedAScreenThatIsNotHere().or(this::openedTheWay)
        : outcomeShown();
  }

  /** Whether skipping it is proved by its own outcome, and not by what it led on to. */
  public boolean endsWhereTheTargetIs() {
    return !now.resembles(step().before()) && now.resembles(step().after());
  }

  /**
   * All that it did was to bring up the next step's control, which must still be found and must
   * still work.
   */
  boolean onlyOpensAMenu() {
    return !StepRiskClassifier.isIrreversibleStep(step())
        && onlyNavigates(step())
        && isAnOpener(step())
        && ahead.size() > 1
        && !ahead.get(1).controls().isEmpty()
        && !CanonicalLabel.of(ahead.get(1).control().meaning()).isGeneric()
        && revealed(ahead.get(1));
  }

  private ActionStep step() {
    return ahead.get(0);
  }

  private Optional<String> passedAScreenThatIsNotHere() {
    if (now.resembles(step().before())
        && step().before().dialog().isEmpty() == now.snapshot().dialog().isEmpty()) {
      return Optional.empty();
    }
    for (ActionStep passing : ahead.subList(0, Math.min(ahead.size(), LONGEST))) {
      if (!onlyNavigates(passing)
          || StepRiskClassifier.isIrreversibleStep(passing)
          || (!passing.equals(step()) && !StepRiskClassifier.isIncidental(passing.before()))) {
        break;
      }
      if (now.resembles(passing.after())
          && passing.after().dialog().isEmpty() == now.snapshot().dialog().isEmpty()
          && hasWhatItBrought(passing)) {
        return Optional.of(
            "it only %s %s, and the screen that came next is there"
                .formatted(
                    step().before().dialog().isEmpty() ? "left" : "dismissed",
                    FuzzyTextSet.quote(step().before().front().stream().limit(1).toList())));
      }
      if (!StepRiskClassifier.isIncidental(step().before())) {
        break;
      }
    }
    return Optional.empty();
  }

  private boolean hasWhatItBrought(ActionStep step) {
    List<String> brought = new ScreenChange(step).appearedContent(now.snapshot().whole());
    return brought.isEmpty()
        || FuzzyTextSet.against(step.after().all(), now.snapshot().all(), now.isDrawn())
            .hasMost(brought);
  }

  private Optional<String> openedTheWay() {
    for (int at = 1; at < Math.min(ahead.size(), 4); at++) {
      ActionStep last = ahead.get(at - 1);
      ActionStep next = ahead.get(at);
      if (!onlyNavigates(last)
          || StepRiskClassifier.isIrreversibleStep(last)
          || StepRiskClassifier.asksToConfirm(last.after())
          || next.controls().isEmpty()) {
        break;
      }
      CanonicalLabel canonical = CanonicalLabel.of(next.control().meaning());
      if (canonical.isGeneric()
          && !next.action().entersData()
          && !(canonical.is("check")
              && CanonicalLabel.of(last.control().meaning()).is("next")
              && next.before().dialog().isEmpty() == last.before().dialog().isEmpty())) {
        break;
      }
      if (revealed(next)
          && cascade
              .match(next, now)
              .or(() -> isAnOpener(last) ? cascade.suggest(next, now) : Optional.empty())
              .isPresent()) {
        return Optional.of(
            "it only opened the way to %s, which is there".formatted(next.control().describe()));
      }
      if (!isAnOpener(last)
          || !isAnOpener(next)
          || !new ScreenChange(last).appeared().contains(next.control().label())) {
        break;
      }
    }
    return Optional.empty();
  }

  /**
   * A step that enters or saves something is needless only if the target shows it entered or saved.
   */
  private Optional<String> outcomeShown() {
    TextSnapshot shown = now.snapshot();
    FuzzyTextSet there =
        FuzzyTextSet.of(
            Stream.concat(
                    shown.front().stream(),
                    shown.values().stream().map(TextSnapshot.InputValue::value))
                .toList());
    List<String> outcome =
        step().action().entersData()
            ? FuzzyTextSet.of(step().before().allWithValues()).lacks(List.of(step().text()))
            : StepRiskClassifier.isAChoice(step())
                ? FuzzyTextSet.of(step().before().page()).lacks(step().after().page())
                : new ScreenChange(step()).appearedContent(true);
    boolean goesOn =
        step().action().entersData()
            ? ahead.size() > 1 && cascade.match(ahead.get(1), now).isPresent()
            : endsWhereTheTargetIs();
    return goesOn
            && !outcome.isEmpty()
            && !step().text().isEmpty() == step().action().entersData()
            && there.lacks(outcome).isEmpty()
        ? Optional.of("what it entered or saved is there already")
        : Optional.empty();
  }

  /** Whether the recording could not have done that step without those before it. */
  private boolean revealed(ActionStep next) {
    TextSnapshot before = step().before();
    TextSnapshot then = next.before();
    String label = next.control().label();
    if (step().action().onlyMovesTheView()
        || (!then.dialog().isEmpty() && !then.dialog().equals(before.dialog()))) {
      return true;
    }
    return !FuzzyTextSet.of(before.offered()).has(label)
        && (FuzzyTextSet.of(then.offered()).has(label)
            || !new ScreenChange(before, then).isInPlace()
            || step().action().mayOnlyReveal()
            || CanonicalLabel.of(step().control().meaning()).is("search"));
  }

  private static boolean onlyNavigates(ActionStep step) {
    return !step.action().entersData()
        && !StepRiskClassifier.isAChoice(step)
        && (StepRiskClassifier.isIncidental(step.before())
            || (!StepRiskClassifier.changesData(step) && step.after().toasts().isEmpty())
            || (CanonicalLabel.of(step.control().meaning()).is("add")
                && step.after().toasts().isEmpty()
                && !step.after().dialog().isEmpty()));
  }

  private static boolean isAnOpener(ActionStep step) {
    return step.action().mayOnlyReveal()
        || step.action().onlyMovesTheView()
        || step.control().is(Role.TAB)
        || CanonicalLabel.of(step.control().meaning())
            .is("menu", "more", "search", "next", "profile", "edit")
        || !step.after().dialog().isEmpty()
        || new ScreenChange(step).isInPlace();
  }
}
