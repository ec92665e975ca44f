package dev.cukesight.replay.adapt;

import static dev.cukesight.replay.format.RecordedActionType.SELECT;
import static dev.cukesight.replay.format.TextLists.concat;
import static dev.cukesight.replay.format.TextLists.firstOnly;
import static dev.cukesight.replay.format.TextLists.hasText;
import static dev.cukesight.replay.format.TextLists.mention;
import static dev.cukesight.replay.format.TextLists.quote;
import static dev.cukesight.replay.match.CanonicalLabel.means;
import static dev.cukesight.replay.match.DialogClassifier.isANotice;
import static dev.cukesight.replay.match.DialogClassifier.isAboutTerms;
import static dev.cukesight.replay.match.DialogClassifier.isHarmless;
import static dev.cukesight.replay.match.DialogClassifier.isIncidental;
import static dev.cukesight.replay.match.StepRiskClassifier.isIrreversible;

import dev.cukesight.replay.adapt.MatcherAdvice.Broken;
import dev.cukesight.replay.adapt.MatcherAdvice.Insert;
import dev.cukesight.replay.adapt.MatcherAdvice.Same;
import dev.cukesight.replay.adapt.MatcherAdvice.Skip;
import dev.cukesight.replay.adapt.MatcherAdvice.Unsure;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.format.TextSnapshot.InputValue;
import dev.cukesight.replay.match.ControlMatch;
import dev.cukesight.replay.match.DialogClassifier;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.settings.ModelSettings;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Gives the answers that the screens alone prove, and is unsure of all else. */
final class BuiltInRedundancyMatcher implements RedundancyMatcher {
  private static final MatcherAdvice UNSURE =
      new Unsure(
          "the screens alone do not prove whether the step can be skipped, or what should be done first",
          "if the platform is meant to differ here, name a model: "
              + ModelSettings.HOW_TO_NAME_ONE
              + ".");

  @Override
  public String name() {
    return "the built-in matcher";
  }

  @Override
  public MatcherAdvice advise(ScreenMismatch mismatch) {
    return confirmChoice(mismatch)
        .or(
            () ->
                mismatch.done() ? Optional.empty() : mismatch.skipEvidence().proof().map(Skip::new))
        .or(() -> mismatch.suggestion().map(BuiltInRedundancyMatcher::equate))
        .or(() -> dismissOverlay(mismatch))
        .or(() -> new HiddenControlSearch(mismatch).next())
        .or(() -> missingFunction(mismatch))
        .orElse(UNSURE);
  }

  private static Same equate(ControlMatch match) {
    return new Same(match.control(), "it is the only new control that fits by " + match.evidence());
  }

  /** One platform takes an option at once, and another waits for "OK". */
  private static Optional<MatcherAdvice> confirmChoice(ScreenMismatch mismatch) {
    TextSnapshot shown = mismatch.now().snapshot();
    int position = mismatch.position() + (mismatch.done() ? 1 : 0);
    boolean waits =
        mismatch
            .bundle()
            .recording()
            .lastActionBefore(position)
            .filter(last -> !last.after().hasDialog())
            .map(last -> last.action() == SELECT ? last.text() : last.control().label())
            .filter(option -> hasText(shown.dialog(), option))
            .filter(option -> shown.values().contains(InputValue.ofToggle(option, true)))
            .isPresent();
    return mismatch.now().controls().stream()
        .filter(control -> waits && means(control.meaning(), "check"))
        .findFirst()
        .map(ok -> Insert.click(ok, "this list takes the choice only once it is confirmed"));
  }

  /** Empty when nothing is in the way, or it has no plain way out, or it may matter. */
  private static Optional<MatcherAdvice> dismissOverlay(ScreenMismatch mismatch) {
    TextSnapshot shown = mismatch.now().snapshot();
    if (mismatch.showsTheWantedScreen() || !(shown.hasDialog() || isIncidental(shown))) {
      return Optional.empty();
    }
    String reason =
        "%s that the recording did not have is in the way: %s"
            .formatted(
                shown.hasDialog() ? "an overlay" : "a page", quote(firstOnly(shown.front())));
    for (String way : waysOutOf(shown)) {
      for (LiveControl control : mismatch.now().controlsAndDrawnIcons()) {
        boolean fits =
            DialogClassifier.is(way, control.meaning())
                || (way.equals("closes") && control.icon().equals("close"));
        if (fits && !control.holdsAValue()) {
          return Optional.of(Insert.click(control, reason));
        }
      }
    }
    return Optional.empty();
  }

  /** The lexicon's names for the buttons that may be used, the least committal first. */
  private static List<String> waysOutOf(TextSnapshot shown) {
    if (!shown.hasDialog() || isAboutTerms(shown)) {
      return List.of("closes", "postpones", "agrees"); // To decline the terms is to leave the app.
    } else if (isHarmless(shown)) {
      return List.of("closes", "postpones", "refuses", "agrees");
    }
    return isANotice(shown) ? List.of() : List.of("closes", "postpones", "refuses");
  }

  /**
   * The recorded screen is there with all its controls but the step's, and with none that could
   * hide or replace it.
   */
  private static Optional<MatcherAdvice> missingFunction(ScreenMismatch mismatch) {
    ReplayScreen now = mismatch.now();
    TextSnapshot before = mismatch.step().before();
    String label = mismatch.step().control().label();
    FuzzyTextSet recorded = FuzzyTextSet.of(concat(before.all(), before.inputLabels()));
    Predicate<LiveControl> isAccountedFor =
        control ->
            control.means("back") || (!control.label().isEmpty() && recorded.has(control.label()));
    boolean missing =
        !mismatch.done()
            && isIrreversible(label)
            && now.snapshot().whole()
            && now.resembles(before)
            && mismatch.inserted().isEmpty()
            && !mention(now.snapshot().all(), label)
            && now.controls().stream().allMatch(isAccountedFor);
    String reason =
        "the recorded screen is there without it, and has no other control that could stand for it";
    return missing ? Optional.of(new Broken(reason)) : Optional.empty();
  }
}
