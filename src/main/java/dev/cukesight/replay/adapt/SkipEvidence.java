package dev.cukesight.replay.adapt;

import static dev.cukesight.replay.format.TextLists.concat;
import static dev.cukesight.replay.format.TextLists.firstOnly;
import static dev.cukesight.replay.format.TextLists.hasText;
import static dev.cukesight.replay.format.TextLists.quote;
import static dev.cukesight.replay.format.TextLists.without;
import static dev.cukesight.replay.match.CanonicalLabel.isGeneric;
import static dev.cukesight.replay.match.CanonicalLabel.means;
import static dev.cukesight.replay.match.DialogClassifier.asksToConfirm;
import static dev.cukesight.replay.match.DialogClassifier.isIncidental;
import static dev.cukesight.replay.match.StepRiskClassifier.isAChoice;
import static dev.cukesight.replay.match.StepRiskClassifier.isIrreversible;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.RecordedControlFinder;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepPurpose;
import dev.cukesight.screen.Role;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * What the screens prove about whether the target needs a recorded step.
 *
 * @param ahead that step and the actions after it
 * @param leadsToResult whether the screen after the step is checked, left or the last
 */
@API(status = INTERNAL)
public record SkipEvidence(
    List<ActionStep> ahead, boolean leadsToResult, ReplayScreen now, RecordedControlFinder finder) {
  private static final int MOST_SCREENS_PASSED = 8;
  private static final int MOST_MENUS_OPENED = 3;

  /** Returns why the step is not needed here, if that is proved. */
  public Optional<String> proof() {
    if (isIrreversible(step())) {
      return Optional.empty();
    }
    if (now.isOfAnotherSizeThan(step().before())) {
      return onlyNavigates(step()) ? acrossLayouts() : Optional.empty();
    }
    return onlyNavigates(step()) ? passedAMissingScreen().or(this::openedTheWay) : outcomeShown();
  }

  /** Whether the target shows the screen after the step, and not the screen before it. */
  public boolean endsWhereTheTargetIs() {
    return !now.resembles(step().before()) && now.resembles(step().after());
  }

  /** Whether the step surely only travels. Leaving it out is then proved by arriving without it. */
  public boolean mayBeLeftOut() {
    ActionStep step = step();
    boolean closes =
        step.before().hasDialog()
            && !step.after().hasDialog()
            && means(step.control().meaning(), "close", "cancel", "back");
    boolean opens =
        isAnOpener(step)
            && ahead.size() > 1
            && !ahead.get(1).controls().isEmpty()
            && !isGeneric(ahead.get(1).control().meaning())
            && revealed(ahead.get(1));
    boolean travels =
        StepPurpose.opensAMenu(step)
            || StepPurpose.followsALink(step)
            || step.control().is(Role.TAB)
            || step.control().icon().equals("back")
            || closes
            || opens;
    return onlyNavigates(step) && travels && (!leadsToResult || showsItsResult());
  }

  private boolean showsItsResult() {
    return isShown(step().after()) && hasWhatItBrought(step());
  }

  /** One app has the same addresses at every size, so they tell where the target is. */
  private Optional<String> acrossLayouts() {
    ActionStep step = step();
    Optional<ActionStep> next =
        ahead.stream()
            .skip(1)
            .findFirst()
            .filter(action -> !leadsToResult && !action.controls().isEmpty());
    boolean hasTheNext = next.flatMap(action -> finder.match(action, now)).isPresent();
    String ledToTheNext =
        "it only opened the way to %s, which is there"
            .formatted(next.map(action -> action.control().describe()).orElse(""));
    if (!step.before().address().equals(step.after().address())) {
      boolean isThere = now.snapshot().address().equals(step.after().address()) && showsItsResult();
      return isThere
          ? Optional.of("the page that it led to is there")
          : Optional.of(ledToTheNext)
              .filter(
                  why ->
                      hasTheNext
                          && StepPurpose.followsALink(step)
                          && StepPurpose.followsALink(next.get())
                          && finder.match(step, now).isEmpty());
    } else if (step.action() == RecordedActionType.HOVER
        && step.before().isWiderThan(now.snapshot())
        && next.isPresent()) {
      return Optional.of("it only pointed, and a phone has no pointer");
    } else if (hasTheNext
        && isAnOpener(step)
        && (revealed(next.get()) || StepPurpose.followsALink(next.get()))) {
      return Optional.of(ledToTheNext)
          .filter(
              why -> StepPurpose.opensAMenu(step) || step.change().appearedContent(true).isEmpty());
    }
    return passedAMissingScreen();
  }

  private ActionStep step() {
    return ahead.get(0);
  }

  /** The step left a screen that the target lacks, or the first of several incidental screens. */
  private Optional<String> passedAMissingScreen() {
    TextSnapshot before = step().before();
    boolean arrived =
        !isShown(before)
            && ahead.stream()
                .limit(isIncidental(before) ? MOST_SCREENS_PASSED : 1)
                .takeWhile(
                    each ->
                        onlyNavigates(each) && (each.equals(step()) || isIncidental(each.before())))
                .anyMatch(each -> isShown(each.after()) && hasWhatItBrought(each));
    String verb = before.hasDialog() ? "dismissed" : "left";
    return arrived
        ? Optional.of(
            "it only %s %s, and the screen that came next is there"
                .formatted(verb, quote(firstOnly(before.front()))))
        : Optional.empty();
  }

  private boolean isShown(TextSnapshot recorded) {
    return now.resembles(recorded) && recorded.hasDialog() == now.snapshot().hasDialog();
  }

  private boolean hasWhatItBrought(ActionStep step) {
    List<String> brought = step.change().appearedContent(now.snapshot().whole());
    return brought.isEmpty()
        || FuzzyTextSet.against(step.after().all(), now.snapshot().all(), now.isDrawn())
            .hasMost(brought);
  }

  /** The step opened one or more menus that led to a control, which the target shows outright. */
  private Optional<String> openedTheWay() {
    for (int at = 1; at < ahead.size() && at <= MOST_MENUS_OPENED; at++) {
      ActionStep last = ahead.get(at - 1);
      ActionStep next = ahead.get(at);
      if (!onlyNavigates(last) || asksToConfirm(last.after()) || !isDistinctive(next, last)) {
        break;
      }
      if (revealed(next)
          && (finder.match(next, now).isPresent()
              || (isAnOpener(last) && finder.suggest(next, now).isPresent()))) {
        return Optional.of(
            "it only opened the way to %s, which is there".formatted(next.control().describe()));
      }
      if (!isAnOpener(last)
          || !isAnOpener(next)
          || !last.change().appeared().contains(next.control().label())) {
        break;
      }
    }
    return Optional.empty();
  }

  /** Whether the step's control identifies a screen. A form's "Done" does, after its "Next". */
  private static boolean isDistinctive(ActionStep step, ActionStep last) {
    String label = step.control().meaning();
    boolean endsAForm =
        means(label, "check")
            && means(last.control().meaning(), "next")
            && step.before().hasDialog() == last.before().hasDialog();
    return !step.controls().isEmpty()
        && (!isGeneric(label) || step.action().entersData() || endsAForm);
  }

  /** A step that enters or saves data is needless only if the target shows that data. */
  private Optional<String> outcomeShown() {
    ActionStep step = step();
    TextSnapshot before = step.before();
    List<String> outcome;
    boolean canGoOn;
    if (step.action().entersData()) {
      outcome = without(List.of(step.text()), concat(before.all(), before.inputTexts()));
      canGoOn =
          !step.text().isEmpty() && ahead.size() > 1 && finder.match(ahead.get(1), now).isPresent();
    } else {
      outcome =
          isAChoice(step)
              ? without(step.after().page(), before.page())
              : step.change().appearedContent(true);
      canGoOn = step.text().isEmpty() && endsWhereTheTargetIs();
    }
    List<String> shown = concat(now.snapshot().front(), now.snapshot().inputTexts());
    return canGoOn && !outcome.isEmpty() && without(outcome, shown).isEmpty()
        ? Optional.of("what it entered or saved is there already")
        : Optional.empty();
  }

  /** Whether the recording could not have done the later step without the steps before it. */
  private boolean revealed(ActionStep later) {
    TextSnapshot before = step().before();
    TextSnapshot then = later.before();
    String label = later.control().label();
    if (step().action().onlyMovesTheView()
        || (then.hasDialog() && !then.dialog().equals(before.dialog()))) {
      return true;
    }
    return !hasText(before.offered(), label)
        && (hasText(then.offered(), label)
            || !new ScreenChange(before, then).staysOnPage()
            || step().action().mayOnlyReveal()
            || means(step().control().meaning(), "search"));
  }

  private static boolean onlyNavigates(ActionStep step) {
    return StepPurpose.of(step) == StepPurpose.TRAVELS && !isIrreversible(step);
  }

  private static boolean isAnOpener(ActionStep step) {
    return StepPurpose.opensAMenu(step)
        || step.action().mayOnlyReveal()
        || step.action().onlyMovesTheView()
        || step.control().is(Role.TAB)
        || means(step.control().meaning(), "menu", "more", "search", "next", "profile", "edit")
        || step.after().hasDialog()
        || step.change().staysOnPage();
  }
}
