package dev.cukesight.replay.verify;

import static dev.cukesight.replay.format.TextLists.quote;
import static dev.cukesight.replay.format.TextLists.without;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.model.Model;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.format.ReplayRoute.EquivalentWording;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Decides by the saved route, or else by the model, whether two wordings are one outcome. */
@API(status = INTERNAL)
public final class OutcomeEquivalence {
  private final List<EquivalentWording> saved;
  private final Optional<ModelOutcomeJudge> judge;
  private final Optional<ModelPictureJudge> pictureJudge;
  private final AttachmentSink evidence;
  private final List<EquivalentWording> accepted = new ArrayList<>();

  public OutcomeEquivalence(
      List<EquivalentWording> saved,
      Optional<Model> model,
      RecordingBundle bundle,
      ScenarioSecrets secrets,
      AttachmentSink evidence) {
    this.pictureJudge = model.map(named -> new ModelPictureJudge(named, bundle, secrets));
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
    String finding = "%s stands for %s".formatted(quote(extra), quote(missing));
    return objectionTo(
        new EquivalentWording(position + 1, missing, extra, "", ""),
        "Worded otherwise: " + step.describe(),
        finding,
        () -> judge.orElseThrow().judge(step, missing, extra));
  }

  /** The same for a screen with no tree, whose pictures are compared. */
  Optional<String> objectionTo(PictureSequence seen) {
    return objectionTo(
        new EquivalentWording(seen.position() + 1, List.of(), seen.summary(), "", ""),
        "Compared by its pictures: " + seen.step().describe(),
        "The outcome is the same",
        () -> pictureJudge.orElseThrow().judge(seen));
  }

  Optional<String> objectionTo(
      EquivalentWording asked,
      String title,
      String finding,
      Supplier<ModelOutcomeJudge.Judgement> ask) {
    for (EquivalentWording wording : saved) {
      // Only the very texts that were accepted are accepted again.
      if (wording.step() == asked.step()
          && without(asked.recorded(), wording.recorded()).isEmpty()
          && without(asked.shown(), wording.shown()).isEmpty()
          && without(wording.shown(), asked.shown()).isEmpty()) {
        accepted.add(wording);
        evidence.note(
            title,
            "%s. Decided by the saved route: %s had decided: %s"
                .formatted(finding, wording.decidedBy(), wording.reason()));
        return Optional.empty();
      }
    }
    if (judge.isEmpty()) {
      return Optional.of("");
    }
    String name = judge.get().name();
    ModelOutcomeJudge.Judgement judgement = ask.get();
    if (!judgement.same()) {
      return Optional.of(StringUtils.capitalize(name) + ": " + judgement.reason());
    }
    accepted.add(
        new EquivalentWording(
            asked.step(), asked.recorded(), asked.shown(), name, judgement.reason()));
    evidence.note(title, "%s. Decided by %s: %s".formatted(finding, name, judgement.reason()));
    return Optional.empty();
  }
}
