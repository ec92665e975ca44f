package dev.cukesight.replay;

import dev.cukesight.replay.Recording.Touch;
import dev.cukesight.screen.Role;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the screens prove about whether the target needs a recorded step.
 *
 * @param ahead that step and those after it
 */
record Detour(List<Touch> ahead, Outlook now, Cascade cascade) {
  private static final int LONGEST = 8;

  /** Why the step is not needed here; empty when that is not proved. */
  Optional<String> proof() {
    if (Stakes.isBinding(step())) {
      return Optional.empty();
    }
    return isOnlyAPassage(step())
        ? passedAScreenThatIsNotHere().or(this::openedTheWay)
        : outcomeShown();
  }

  /** Whether skipping it is proved by its own outcome, and not by what it led on to. */
  boolean endsWhereTheTargetIs() {
    return !now.resembles(step().before()) && now.resembles(step().after());
  }

  /**
   * All that it did was to bring up the next step's control, which must still be found and must
   * still work.
   */
  boolean onlyOpensAMenu() {
    return !Stakes.isBinding(step())
        && isOnlyAPassage(step())
        && isAnOpener(step())
        && ahead.size() > 1
        && !ahead.get(1).controls().isEmpty()
        && !Gist.of(ahead.get(1).control().meaning()).isEverywhere()
        && revealed(ahead.get(1));
  }

  private Touch step() {
    return ahead.get(0);
  }

  private Optional<String> passedAScreenThatIsNotHere() {
    if (now.resembles(step().before())
        && step().before().dialog().isEmpty() == now.snapshot().dialog().isEmpty()) {
      return Optional.empty();
    }
    for (Touch passing : ahead.subList(0, Math.min(ahead.size(), LONGEST))) {
      if (!isOnlyAPassage(passing)
          || Stakes.isBinding(passing)
          || (!passing.equals(step()) && !Stakes.isIncidental(passing.before()))) {
        break;
      }
      if (now.resembles(passing.after())
          && passing.after().dialog().isEmpty() == now.snapshot().dialog().isEmpty()
          && hasWhatItBrought(passing)) {
        return Optional.of(
            "it only %s %s, and the screen that came next is there"
                .formatted(
                    step().before().dialog().isEmpty() ? "left" : "dismissed",
                    Texts.quote(step().before().front().stream().limit(1).toList())));
      }
      if (!Stakes.isIncidental(step().before())) {
        break;
      }
    }
    return Optional.empty();
  }

  private boolean hasWhatItBrought(Touch touch) {
    List<String> brought = new Change(touch).appearedContent(now.snapshot().whole());
    return brought.isEmpty()
        || Texts.against(touch.after().all(), now.snapshot().all(), now.isDrawn()).hasMost(brought);
  }

  private Optional<String> openedTheWay() {
    for (int at = 1; at < Math.min(ahead.size(), 4); at++) {
      Touch last = ahead.get(at - 1);
      Touch next = ahead.get(at);
      if (!isOnlyAPassage(last)
          || Stakes.isBinding(last)
          || Stakes.asksToConfirm(last.after())
          || next.controls().isEmpty()) {
        break;
      }
      Gist gist = Gist.of(next.control().meaning());
      if (gist.isEverywhere()
          && !next.action().entersData()
          && !(gist.is("check")
              && Gist.of(last.control().meaning()).is("next")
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
          || !new Change(last).appeared().contains(next.control().label())) {
        break;
      }
    }
    return Optional.empty();
  }

  /**
   * A step that enters or saves something is needless only if the target shows it entered or saved.
   */
  private Optional<String> outcomeShown() {
    Snapshot shown = now.snapshot();
    Texts there =
        Texts.of(
            Stream.concat(shown.front().stream(), shown.values().stream().map(Snapshot.Held::value))
                .toList());
    List<String> outcome =
        step().action().entersData()
            ? Texts.of(step().before().allWithValues()).lacks(List.of(step().text()))
            : Stakes.isAChoice(step())
                ? Texts.of(step().before().page()).lacks(step().after().page())
                : new Change(step()).appearedContent(true);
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
  private boolean revealed(Touch next) {
    Snapshot before = step().before();
    Snapshot then = next.before();
    String label = next.control().label();
    if (step().action().onlyMovesTheView()
        || (!then.dialog().isEmpty() && !then.dialog().equals(before.dialog()))) {
      return true;
    }
    return !Texts.of(before.offered()).has(label)
        && (Texts.of(then.offered()).has(label)
            || !new Change(before, then).isInPlace()
            || step().action().mayOnlyReveal()
            || Gist.of(step().control().meaning()).is("search"));
  }

  private static boolean isOnlyAPassage(Touch touch) {
    return !touch.action().entersData()
        && !Stakes.isAChoice(touch)
        && (Stakes.isIncidental(touch.before())
            || (!Stakes.changesData(touch) && touch.after().toasts().isEmpty())
            || (Gist.of(touch.control().meaning()).is("add")
                && touch.after().toasts().isEmpty()
                && !touch.after().dialog().isEmpty()));
  }

  private static boolean isAnOpener(Touch touch) {
    return touch.action().mayOnlyReveal()
        || touch.action().onlyMovesTheView()
        || touch.control().is(Role.TAB)
        || Gist.of(touch.control().meaning())
            .is("menu", "more", "search", "next", "profile", "edit")
        || !touch.after().dialog().isEmpty()
        || new Change(touch).isInPlace();
  }
}
