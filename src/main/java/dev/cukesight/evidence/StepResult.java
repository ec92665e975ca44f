package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** How a step ended. It may be decided ahead of the step's turn, and delivered in that turn. */
@API(status = INTERNAL)
public record StepResult(Outcome outcome, Problem problem, List<Attachment> attachments) {
  public static StepResult passed(List<Attachment> attachments) {
    return new StepResult(Outcome.PASSED, new Problem("", "", ""), attachments);
  }

  /** Hands over the attachments, then throws unless the step passed. */
  public void deliver(AttachmentSink evidence) {
    attachments.forEach(evidence::attach);
    if (outcome == Outcome.FAILED) {
      throw new StepFailed(problem);
    }
    if (outcome == Outcome.UNDECIDED) {
      throw new StepUndecided(problem);
    }
  }

  /** With one more attachment, in front. */
  public StepResult withFirstAttachment(Attachment first) {
    return new StepResult(
        outcome, problem, Stream.concat(Stream.of(first), attachments.stream()).toList());
  }
}
