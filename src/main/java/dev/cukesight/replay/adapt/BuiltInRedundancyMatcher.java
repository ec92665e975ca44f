package dev.cukesight.replay.adapt;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepRiskClassifier;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.ModelSettings;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Gives the answers that the screens alone prove, and is unsure of all else. */
@API(status = INTERNAL)
public final class BuiltInRedundancyMatcher implements RedundancyMatcher {
  /** From the way out that agrees to least, to the one that agrees to most. */
  private static final List<Pattern> WAYS_OUT =
      Stream.of(
              "(close|dismiss)( .*)?|[x×✕✖]|关闭",
              "not now|no,? thanks?( you)?|(maybe |remind me )?later|skip( \\w+){0,2}|got it|跳过|以后再说|知道了",
              "don't allow|deny|decline|reject( all)?|ask app not to track|cancel|不允许|拒绝|取消",
              "ok(ay)?|done|next|continue( to \\w+)?|get started|allow|accept( all)?( cookies| terms)?|(i )?(agree|accept)( and continue)?|好的?|允许|同意|下一步")
          .map(Pattern::compile)
          .toList();

  private static final int REFUSALS = 2;

  @Override
  public String name() {
    return "the built-in matcher";
  }

  @Override
  public MatcherAdvice advise(ScreenMismatch mismatch) {
    Optional<MatcherAdvice> skip =
        mismatch.done() ? Optional.empty() : mismatch.detour().proof().map(MatcherAdvice.Skip::new);
    return endOfAChoice(mismatch)
        .or(() -> skip)
        .or(
            () ->
                mismatch
                    .suggestion()
                    .map(
                        match ->
                            new MatcherAdvice.Same(
                                match.control(),
                                "it is the only new control that fits by " + match.evidence())))
        .or(() -> wayOut(mismatch))
        .or(
            () ->
                mismatch.hasUnrecordedOverlay() && mismatch.inserted().isEmpty()
                    ? Optional.empty()
                    : new HiddenControlSearch(mismatch).nextWay())
        .or(() -> lack(mismatch))
        .orElseGet(
            () ->
                new MatcherAdvice.Unsure(
                    "the screens alone do not prove whether the step can be skipped, or what should be done first",
                    "if the platform is meant to differ here, name a model: "
                        + ModelSettings.HOW_TO_NAME_ONE
                        + "."));
  }

  /** One platform takes an option at once, and another waits for "OK". */
  private static Optional<MatcherAdvice> endOfAChoice(ScreenMismatch mismatch) {
    ReplayScreen now = mismatch.now();
    return mismatch
        .lastDone()
        .filter(
            last ->
                last.after().dialog().isEmpty()
                    && FuzzyTextSet.of(now.snapshot().dialog())
                        .shares(
                            List.of(
                                last.action() == RecordedActionType.SELECT
                                    ? last.text()
                                    : last.control().label()))
                        .stream()
                        .anyMatch(
                            option ->
                                now.snapshot()
                                    .values()
                                    .contains(new TextSnapshot.InputValue(option, "on"))))
        .flatMap(
            last ->
                now.controls().stream()
                    .filter(control -> CanonicalLabel.of(control.meaning()).is("check"))
                    .findFirst())
        .map(
            control ->
                MatcherAdvice.Insert.click(
                    control, "this list takes the choice only once it is confirmed"));
  }

  /** Empty when nothing is in the way, or it has no plain way out, or may matter. */
  private static Optional<MatcherAdvice> wayOut(ScreenMismatch mismatch) {
    ReplayScreen now = mismatch.now();
    TextSnapshot shown = now.snapshot();
    boolean incidental = StepRiskClassifier.isIncidental(shown);
    if (now.resembles(mismatch.wanted()) || (shown.dialog().isEmpty() && !incidental)) {
      return Optional.empty();
    }
    List<LiveControl> controls =
        now.controlsAndDrawnIcons().filter(control -> !control.isAnInput()).toList();
    boolean harmless = incidental || StepRiskClassifier.tellsOfSuccess(shown.dialogText());
    // To decline a page of terms is to leave the app.
    IntPredicate usable =
        rank ->
            (shown.dialog().isEmpty() || StepRiskClassifier.isAboutTerms(shown.dialogText()))
                ? rank != REFUSALS
                : harmless || (!StepRiskClassifier.isANotice(shown) && rank <= REFUSALS);
    return IntStream.range(0, WAYS_OUT.size())
        .filter(usable)
        .mapToObj(WAYS_OUT::get)
        .flatMap(
            wording ->
                controls.stream()
                    .filter(
                        control ->
                            wording.matcher(Words.label(control.meaning())).matches()
                                || (control.icon().equals("close")
                                    && wording.equals(WAYS_OUT.get(0)))))
        .findFirst()
        .map(
            control ->
                MatcherAdvice.Insert.click(
                    control,
                    "%s that the recording did not have is in the way: %s"
                        .formatted(
                            shown.dialog().isEmpty() ? "a page" : "an overlay",
                            FuzzyTextSet.quote(shown.front().stream().limit(1).toList()))));
  }

  /**
   * The recorded screen is there with all its controls but this one, and with none that could hide
   * or replace it.
   */
  private static Optional<MatcherAdvice> lack(ScreenMismatch mismatch) {
    ReplayScreen now = mismatch.now();
    Recording.ActionStep step = mismatch.step();
    FuzzyTextSet recorded = FuzzyTextSet.of(step.before().allWithLabels());
    boolean lacking =
        !mismatch.done()
            && StepRiskClassifier.isIrreversible(step.control().label())
            && now.snapshot().whole()
            && now.resembles(step.before())
            && mismatch.inserted().isEmpty()
            && !FuzzyTextSet.mention(now.snapshot().all(), step.control().label())
            && now.controls().stream()
                .allMatch(
                    control ->
                        control.icon().equals("back")
                            || CanonicalLabel.of(control.label()).is("back")
                            || (!control.label().isEmpty() && recorded.has(control.label())));
    return lacking
        ? Optional.of(
            new MatcherAdvice.Broken(
                "the recorded screen is there without it, and has no other control that could stand for it"))
        : Optional.empty();
  }
}
