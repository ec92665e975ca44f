package dev.cukesight.report;

import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.model.ModelUsage;
import dev.cukesight.report.StepEvidence.OutlinedScreenshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Steps that are shown together: the background, a batch of claims, or else a single step. */
record StepGroup(
    boolean background, Optional<ReportMetadata.InBatch> batch, List<ReportedStep> steps) {
  static List<StepGroup> split(List<ReportedStep> steps, int backgroundSteps) {
    List<StepGroup> groups = new ArrayList<>();
    int at = 0;
    int written = 0;
    while (at < steps.size()) {
      ReportedStep first = steps.get(at);
      boolean background = first.written().isPresent() && written < backgroundSteps;
      Optional<ReportMetadata.InBatch> batch =
          batchesOf(first).reduce((earlier, later) -> later).filter(last -> !background);
      int size =
          background ? backgroundSteps : batch.map(last -> last.steps() - last.place()).orElse(1);
      int end = at + 1;
      int taken = first.written().isPresent() ? 1 : 0;
      while (first.written().isPresent()
          && taken < size
          && end < steps.size()
          && (background || continuesABatch(steps.get(end)))) {
        taken += steps.get(end++).written().isPresent() ? 1 : 0;
      }
      groups.add(new StepGroup(background, batch, steps.subList(at, end)));
      written += taken;
      at = end;
    }
    return groups;
  }

  /** The steps, for a template inside a batch, where "steps" is the batch's count. */
  List<ReportedStep> members() {
    return steps;
  }

  ReportStatus status() {
    return ReportStatus.worstOf(steps.stream().map(ReportedStep::status));
  }

  /** The number of a batch's claims, and of the checks among them. */
  long assertions() {
    List<VerdictNoteTitle.Decider> check = List.of(VerdictNoteTitle.Decider.CHECK);
    return batch.map(ReportMetadata.InBatch::claims).orElse(0)
        + evidence().filter(each -> each.deciders().equals(check)).count();
  }

  /** The screenshot that a batch was about, with the outlines of all its steps. */
  Optional<OutlinedScreenshot> screen() {
    List<OutlinedScreenshot> all =
        steps.stream().flatMap(each -> each.keyScreen().stream()).toList();
    return all.stream().findFirst().map(first -> first.withOutlinesOf(all));
  }

  ModelUsage usage() {
    return evidence().map(StepEvidence::usage).reduce(ModelUsage.NONE, ModelUsage::plus);
  }

  private Stream<StepEvidence> evidence() {
    return steps.stream().map(ReportedStep::evidence);
  }

  /**
   * A team's own step may stand for several steps of a batch, which then ends before its size says.
   */
  private static boolean continuesABatch(ReportedStep step) {
    return step.written().isEmpty()
        || !step.wasRun()
        || batchesOf(step).limit(1).anyMatch(batch -> batch.place() > 0);
  }

  private static Stream<ReportMetadata.InBatch> batchesOf(ReportedStep step) {
    return step.evidence().metadataOf(ReportMetadata.InBatch.class);
  }
}
