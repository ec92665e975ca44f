package dev.cukesight.replay.adapt;

import static dev.cukesight.replay.format.RecordedActionType.SELECT;
import static dev.cukesight.replay.format.TextLists.firstOnly;
import static dev.cukesight.replay.format.TextLists.hasText;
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
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.format.TextSnapshot.InputValue;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.replay.match.ControlMatch;
import dev.cukesight.replay.match.DialogClassifier;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.settings.ModelSettings;
import java.util.List;
import java.util.Optional;

/**
 * Gives the answers that the screens alone prove.
 *
 * @param guesses whether it also tries what is only likely, as there is no model to ask
 */
record BuiltInRedundancyMatcher(boolean guesses) implements RedundancyMatcher {
  private static final int TRIES_ALONE = 4;
  private static final int TRIES_BEFORE_A_MODEL = 2;
  private static final MatcherAdvice UNSURE =
      new Unsure(
          "the screens alone do not prove whether the step can be skipped, or what should be done first",
          "if the platform is meant to differ here, name a model: "
              + ModelSettings.HOW_TO_NAME_ONE
              + ".");

  @Override
  public String name() {
    return "Cukesight";
  }

  @Override
  public MatcherAdvice advise(ScreenMismatch mismatch) {
    return confirmChoice(mismatch)
        .or(
            () ->
                mismatch.done() ? Optional.empty() : mismatch.skipEvidence().proof().map(Skip::new))
        .or(() -> plainSynonym(mismatch))
        .or(
            () ->
                new LayoutAdapter(mismatch, guesses ? TRIES_ALONE : TRIES_BEFORE_A_MODEL).advise())
        .or(() -> guesses ? guess(mismatch) : Optional.empty())
        .orElse(UNSURE);
  }

  private static Optional<MatcherAdvice> guess(ScreenMismatch mismatch) {
    return mismatch
        .suggestion()
        .<MatcherAdvice>map(BuiltInRedundancyMatcher::equate)
        .or(() -> dismissOverlay(mismatch))
        .or(() -> new HiddenControlSearch(mismatch).next())
        .or(() -> missingFunction(mismatch));
  }

  /** A listed synonym of the step's label, on the recorded screen. */
  private static Optional<MatcherAdvice> plainSynonym(ScreenMismatch mismatch) {
    CanonicalLabel wanted = CanonicalLabel.of(mismatch.step().control().meaning());
    return mismatch
        .suggestion()
        .filter(match -> mismatch.showsTheWantedScreen() && !isIrreversible(mismatch.step()))
        .filter(match -> CanonicalLabel.of(match.control().meaning()).equals(wanted))
        .map(BuiltInRedundancyMatcher::equate);
  }

  private static Same equate(ControlMatch match) {
    return new Same(
        match.control(),
        "it is the only new control that fits by " + match.evidence(),
        match.weak());
  }

  /** One platform takes an option at once, and another waits for "OK". */
  private static Optional<MatcherAdvice> confirmChoice(ScreenMismatch mismatch) {
    TextSnapshot shown = mismatch.now().snapshot();

    boolean waits =
        mismatch
            .lastAction()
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

  private static Optional<MatcherAdvice> missingFunction(ScreenMismatch mismatch) {
    String reason =
        "the recorded screen is there without it, and has no other control that could stand for it";
    return isIrreversible(mismatch.step().control().label()) && mismatch.lacksOnlyTheControl()
        ? Optional.of(new Broken(reason))
        : Optional.empty();
  }
}
