package dev.cukesight.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Follows the saved route where it still fits the screen, and notes the route that this replay
 * takes. The guards apply to it as to any matcher.
 */
final class Itinerary implements RedundancyMatcher {
  static final String NAME = "the saved route";
  private static final int TEXTS_OF_A_SCREEN = 12;

  private final Route saved;
  private final List<Route.Turn> ahead;
  private final Map<Advice, Route.Turn> offered = new HashMap<>();
  private final List<Route.Turn> turns = new ArrayList<>();
  private final List<Route.Wording> wordings = new ArrayList<>();

  Itinerary(Route saved) {
    this.saved = saved;
    this.ahead = new ArrayList<>(saved.turns());
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Advice advise(Difference difference) {
    Outlook now = difference.now();
    for (Route.Turn turn : ahead) {
      boolean fits =
          turn.step() == difference.position() + 1
              && turn.done() == difference.done()
              && (turn.screen().isEmpty()
                  || Texts.against(turn.screen(), now.snapshot().front(), now.isDrawn())
                      .hasMost(turn.screen()));
      Optional<Touchable> control =
          fits
              ? turn.controls().stream()
                  .findFirst()
                  .flatMap(stored -> difference.cascade().find(stored, turn.action(), now))
                  .map(Match::touchable)
              : Optional.empty();
      if (fits && control.isPresent() != turn.controls().isEmpty()) {
        String reason = "%s had decided: %s".formatted(turn.decidedBy(), turn.reason());
        Advice advice =
            switch (turn.answer()) {
              case SKIP -> new Advice.Skip(reason);
              case INSERT -> new Advice.Insert(turn.action(), turn.text(), control, reason);
              case SAME -> new Advice.Same(control.orElseThrow(), reason);
            };
        offered.put(advice, turn);
        return advice;
      }
    }
    return new Advice.Unsure("it has no answer that fits this screen", "");
  }

  void followed(Advice advice, Difference difference, RedundancyMatcher decider) {
    Route.Turn turn =
        Optional.ofNullable(offered.get(advice))
            .orElseGet(() -> turnOf(advice, difference, decider));
    ahead.remove(turn);
    turns.add(turn);
  }

  /** Only the very texts that were excused are excused again. */
  Optional<Route.Wording> wordingFor(int position, Finding finding) {
    return saved.wordings().stream()
        .filter(
            wording ->
                wording.step() == position + 1
                    && Texts.of(wording.recorded()).lacks(finding.missing()).isEmpty()
                    && Texts.of(wording.shown()).lacks(finding.extra()).isEmpty()
                    && Texts.of(finding.extra()).lacks(wording.shown()).isEmpty())
        .findFirst();
  }

  void keep(Route.Wording wording) {
    wordings.add(wording);
  }

  Route taken() {
    return new Route(
        saved.recording(),
        saved.device(),
        saved.script(),
        List.copyOf(turns),
        List.copyOf(wordings));
  }

  private static Route.Turn turnOf(
      Advice advice, Difference difference, RedundancyMatcher decider) {
    Recording.Touch step = difference.step();
    Optional<Touchable> control =
        advice instanceof Advice.Insert insert
            ? insert.control()
            : advice instanceof Advice.Same same ? Optional.of(same.control()) : Optional.empty();
    return new Route.Turn(
        difference.position() + 1,
        step.describe(),
        difference.done(),
        advice instanceof Advice.Insert
            ? Route.Answer.INSERT
            : advice instanceof Advice.Same ? Route.Answer.SAME : Route.Answer.SKIP,
        advice instanceof Advice.Insert insert ? insert.deed() : step.action(),
        advice instanceof Advice.Insert insert ? insert.text() : "",
        control.map(on -> Controls.of(on, difference.now())).stream().toList(),
        difference.now().snapshot().front().stream().distinct().limit(TEXTS_OF_A_SCREEN).toList(),
        decider.name(),
        advice.reason());
  }
}
