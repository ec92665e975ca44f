package dev.cukesight.replay;

import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Decides whether two screens with different words show the same outcome: by the saved route, or
 * else by the model.
 */
record Excuses(Itinerary itinerary, Optional<OutcomeJudge> judge, Journal journal) {
  /** Empty if they do. Otherwise what was said against it, which may be nothing. */
  Optional<String> refusalOf(int position, Recording.Touch step, Finding finding) {
    if (finding.missing().isEmpty() && finding.extra().isEmpty()) {
      return Optional.of("");
    }
    Optional<Route.Wording> saved = itinerary.wordingFor(position, finding);
    if (saved.isPresent()) {
      itinerary.keep(saved.get());
      journal.excused(
          step,
          finding,
          Itinerary.NAME,
          "%s had decided: %s".formatted(saved.get().decidedBy(), saved.get().reason()));
      return Optional.empty();
    }
    if (judge.isEmpty()) {
      return Optional.of("");
    }
    OutcomeJudge.Opinion opinion = judge.get().of(step, finding);
    if (!opinion.same()) {
      return Optional.of(
          "%s: %s".formatted(StringUtils.capitalize(judge.get().name()), opinion.reason()));
    }
    itinerary.keep(
        new Route.Wording(
            position + 1,
            finding.missing(),
            finding.extra(),
            judge.get().name(),
            opinion.reason()));
    journal.excused(step, finding, judge.get().name(), opinion.reason());
    return Optional.empty();
  }
}
