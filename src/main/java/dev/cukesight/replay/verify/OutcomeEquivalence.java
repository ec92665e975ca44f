package dev.cukesight.replay.verify;

import static dev.cukesight.replay.format.TextLists.quote;
import static dev.cukesight.replay.format.TextLists.without;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.model.Model;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.ReplayRoute.EquivalentWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Decides by the saved route, or else by the model, whether two wordings are one outcome. */
@API(status = INTERNAL)
public final class OutcomeEquivalence {
  private final List<EquivalentWording> saved;
  private final Optional<ModelOutcomeJudge> judge;
  private final AttachmentSink evidence;
  private final List<EquivalentWording> accepted = new ArrayList<>();

  public OutcomeEquivalence(
      List<EquivalentWording> saved, Optional<Model> model, AttachmentSink evidence) {
    this.saved = saved;
    this.judge = model.map(ModelOutcomeJudge::new);
    this.evidence = evidence;
  }

  /** Returns the wordings that this replay has accepted, for its route. */
  public List<EquivalentWording> accepted() {
    return List.copyOf(accepted);
  }

  /**
   * Returns nothing if the outcome is the same. Otherwise returns what the model said, or an empty
   * text if it was not asked. A contradiction lists no texts, so nothing excuses it.
   *
   * @param missing texts that only the recording showed
   * @param extra texts that only the target shows
   */
  public Optional<String> objectionTo(
      int position, ActionStep step, List<String> missing, List<String> extra) {
    if (missing.isEmpty() && extra.isEmpty()) {
      return Optional.of("");
    }
    Consumer<String> note =
        decision ->
            evidence.note(
                "Worded otherwise: " + step.describe(),
                "%s stands for %s. Decided by %s"
                    .formatted(quote(extra), quote(missing), decision));
    for (EquivalentWording wording : saved) {
      // Only the very texts that were accepted are accepted again.
      if (wording.step() == position + 1
          && without(missing, wording.recorded()).isEmpty()
          && without(extra, wording.shown()).isEmpty()
          && without(wording.shown(), extra).isEmpty()) {
        accepted.add(wording);
        note.accept(
            "the saved route: %s had decided: %s".formatted(wording.decidedBy(), wording.reason()));
        return Optional.empty();
      }
    }
    if (judge.isEmpty()) {
      return Optional.of("");
    }
    String name = judge.get().name();
    ModelOutcomeJudge.Judgement judgement = judge.get().judge(step, missing, extra);
    if (!judgement.same()) {
      return Optional.of(StringUtils.capitalize(name) + ": " + judgement.reason());
    }
    accepted.add(new EquivalentWording(position + 1, missing, extra, name, judgement.reason()));
    note.accept(name + ": " + judgement.reason());
    return Optional.empty();
  }
}
