package dev.cukesight.replay.adapt;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.ReplayRoute;
import dev.cukesight.replay.match.ControlMatch;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.record.ControlDescriber;
import dev.cukesight.replay.verify.EffectVerdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * Follows the saved route where it still fits the screen, and notes the route that this replay
 * takes. The guards apply to it as to any matcher.
 */
@API(status = INTERNAL)
public final class SavedRouteTracker implements RedundancyMatcher {
  public static final String NAME = "the saved route";
  private static final int TEXTS_OF_A_SCREEN = 12;

  private final ReplayRoute saved;
  private final List<ReplayRoute.SavedAdvice> ahead;
  private final Map<MatcherAdvice, ReplayRoute.SavedAdvice> offered = new HashMap<>();
  private final List<ReplayRoute.SavedAdvice> turns = new ArrayList<>();
  private final List<ReplayRoute.EquivalentWording> wordings = new ArrayList<>();

  public SavedRouteTracker(ReplayRoute saved) {
    this.saved = saved;
    this.ahead = new ArrayList<>(saved.turns());
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public MatcherAdvice advise(ScreenMismatch mismatch) {
    ReplayScreen now = mismatch.now();
    for (ReplayRoute.SavedAdvice turn : ahead) {
      boolean fits =
          turn.step() == mismatch.position() + 1
              && turn.done() == mismatch.done()
              && (turn.screen().isEmpty()
                  || FuzzyTextSet.against(turn.screen(), now.snapshot().front(), now.isDrawn())
                      .hasMost(turn.screen()));
      Optional<LiveControl> control =
          fits
              ? turn.controls().stream()
                  .findFirst()
                  .flatMap(stored -> mismatch.cascade().find(stored, turn.action(), now))
                  .map(ControlMatch::control)
              : Optional.empty();
      if (fits && control.isPresent() != turn.controls().isEmpty()) {
        String reason = "%s had decided: %s".formatted(turn.decidedBy(), turn.reason());
        MatcherAdvice advice =
            switch (turn.answer()) {
              case SKIP -> new MatcherAdvice.Skip(reason);
              case INSERT -> new MatcherAdvice.Insert(turn.action(), turn.text(), control, reason);
              case SAME -> new MatcherAdvice.Same(control.orElseThrow(), reason);
            };
        offered.put(advice, turn);
        return advice;
      }
    }
    return new MatcherAdvice.Unsure("it has no answer that fits this screen", "");
  }

  void followed(MatcherAdvice advice, ScreenMismatch mismatch, RedundancyMatcher decider) {
    ReplayRoute.SavedAdvice turn =
        Optional.ofNullable(offered.get(advice)).orElseGet(() -> turnOf(advice, mismatch, decider));
    ahead.remove(turn);
    turns.add(turn);
  }

  /** Only the very texts that were excused are excused again. */
  public Optional<ReplayRoute.EquivalentWording> wordingFor(int position, EffectVerdict verdict) {
    return saved.wordings().stream()
        .filter(
            wording ->
                wording.step() == position + 1
                    && FuzzyTextSet.of(wording.recorded()).lacks(verdict.missing()).isEmpty()
                    && FuzzyTextSet.of(wording.shown()).lacks(verdict.extra()).isEmpty()
                    && FuzzyTextSet.of(verdict.extra()).lacks(wording.shown()).isEmpty())
        .findFirst();
  }

  public void keep(ReplayRoute.EquivalentWording wording) {
    wordings.add(wording);
  }

  public ReplayRoute taken() {
    return new ReplayRoute(
        saved.recording(),
        saved.device(),
        saved.script(),
        List.copyOf(turns),
        List.copyOf(wordings));
  }

  private static ReplayRoute.SavedAdvice turnOf(
      MatcherAdvice advice, ScreenMismatch mismatch, RedundancyMatcher decider) {
    Recording.ActionStep step = mismatch.step();
    Optional<LiveControl> control =
        advice instanceof MatcherAdvice.Insert insert
            ? insert.control()
            : advice instanceof MatcherAdvice.Same same
                ? Optional.of(same.control())
                : Optional.empty();
    return new ReplayRoute.SavedAdvice(
        mismatch.position() + 1,
        step.describe(),
        mismatch.done(),
        advice instanceof MatcherAdvice.Insert
            ? ReplayRoute.AdviceKind.INSERT
            : advice instanceof MatcherAdvice.Same
                ? ReplayRoute.AdviceKind.SAME
                : ReplayRoute.AdviceKind.SKIP,
        advice instanceof MatcherAdvice.Insert insert ? insert.deed() : step.action(),
        advice instanceof MatcherAdvice.Insert insert ? insert.text() : "",
        control.map(on -> ControlDescriber.of(on, mismatch.now())).stream().toList(),
        mismatch.now().snapshot().front().stream().distinct().limit(TEXTS_OF_A_SCREEN).toList(),
        decider.name(),
        advice.reason());
  }
}
