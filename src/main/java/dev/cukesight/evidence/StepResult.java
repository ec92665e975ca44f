package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The end of one step, decided ahead of its turn and delivered when the turn comes. */
@API(status = INTERNAL)
public record StepResult(Outcome outcome, Problem problem, List<Attachment> attachments) {
  public static StepResult passed(List<Attachment> exhibits) {
    return new StepResult(Outcome.PASSED, new Problem("", "", ""), exhibits);
  }

  /** Shows the exhibits, then throws unless the step passed. */
  public void deliver(AttachmentSink evidence) {
    attachments.forEach(evidence::attach);
    if (outcome == Outcome.FAILED) {
      throw new StepFailed(problem);
    }
    if (outcome == Outcome.UNDECIDED) {
      throw new StepUndecided(problem);
    }
  }

  /** With one more exhibit, before its own. */
  public StepResult withFirstAttachment(Attachment first) {
    return new StepResult(
        outcome, problem, Stream.concat(Stream.of(first), attachments.stream()).toList());
  }
}
