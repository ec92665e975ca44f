package dev.cukesight.replay.verify;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.ReplayReporter;
import dev.cukesight.replay.adapt.SavedRouteTracker;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.ReplayRoute;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Decides whether two screens with different words show the same outcome: by the saved route, or
 * else by the model.
 */
@API(status = INTERNAL)
public record OutcomeEquivalence(
    SavedRouteTracker itinerary, Optional<ModelOutcomeJudge> judge, ReplayReporter journal) {
  /** Empty if they do. Otherwise what was said against it, which may be nothing. */
  public Optional<String> refusalOf(
      int position, Recording.ActionStep step, EffectVerdict verdict) {
    if (verdict.missing().isEmpty() && verdict.extra().isEmpty()) {
      return Optional.of("");
    }
    Optional<ReplayRoute.EquivalentWording> saved = itinerary.wordingFor(position, verdict);
    if (saved.isPresent()) {
      itinerary.keep(saved.get());
      journal.excused(
          step,
          verdict,
          SavedRouteTracker.NAME,
          "%s had decided: %s".formatted(saved.get().decidedBy(), saved.get().reason()));
      return Optional.empty();
    }
    if (judge.isEmpty()) {
      return Optional.of("");
    }
    ModelOutcomeJudge.Judgement judgement = judge.get().of(step, verdict);
    if (!judgement.same()) {
      return Optional.of(
          "%s: %s".formatted(StringUtils.capitalize(judge.get().name()), judgement.reason()));
    }
    itinerary.keep(
        new ReplayRoute.EquivalentWording(
            position + 1,
            verdict.missing(),
            verdict.extra(),
            judge.get().name(),
            judgement.reason()));
    journal.excused(step, verdict, judge.get().name(), judgement.reason());
    return Optional.empty();
  }
}
