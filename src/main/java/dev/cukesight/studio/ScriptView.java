package dev.cukesight.studio;

import dev.cukesight.draft.ChangingValue;
import dev.cukesight.draft.DraftScenario;
import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.StepList;
import dev.cukesight.studio.StudioCommand.ButtonName;
import dev.cukesight.studio.StudioPageState.Line;
import dev.cukesight.studio.StudioPageState.Mark;
import dev.cukesight.studio.StudioPageState.Offer;
import dev.cukesight.studio.StudioPageState.Reply;
import java.util.List;
import java.util.stream.IntStream;

/** The steps as the page lists them, and what is left to do about them. */
record ScriptView(DraftScenarioRunner runner, int background) {
  List<Line> lines() {
    List<DraftStep> all = runner.steps().all();
    List<DraftScenario.StepLine> written = runner.scenario().lines();
    return IntStream.range(0, all.size())
        .mapToObj(
            at ->
                new Line(
                    written.get(at).keyword(),
                    written.get(at).text(),
                    all.get(at).isCheck(),
                    at >= background,
                    markOf(at),
                    ChangingValue.in(all.get(at), all.subList(0, at))
                        .map(ChangingValue::warning)
                        .orElse("")))
        .toList();
  }

  private Mark markOf(int at) {
    int passed = runner.steps().passed().size();
    if (at < passed) {
      return at < runner.steps().proved() ? Mark.PASSED : Mark.UNPROVED;
    }
    return at == passed && runner.isStuck() ? Mark.FAILED : Mark.NOT_RUN;
  }

  /** How the app and the steps differ, if they do. */
  Reply notice() {
    StepList steps = runner.steps();
    Offer again = Offer.of(ButtonName.RUN_AGAIN);
    if (!runner.hasRun()) {
      return Reply.saying(
              "To go on from these steps, run them. They act on the app again: an order is placed again.")
          .offering(List.of(again));
    } else if (!steps.remaining().isEmpty()) {
      String stopped = "The steps stopped at step %d.".formatted(steps.passed().size() + 1);
      Offer skip = Offer.of(ButtonName.SKIP);
      return runner.isOpen()
          ? Reply.saying(stopped + " Edit or remove it, or do what is missing before it.")
              .offering(List.of(Offer.of(ButtonName.RESUME), skip))
          : Reply.saying(stopped + " All of them are kept.").offering(List.of(again, skip));
    } else if (steps.isOffCourse()) {
      return Reply.saying(
              "The app is not as these steps would leave it. Go on from here, or run them again.")
          .offering(List.of(again));
    }
    return Reply.saying("");
  }
}
