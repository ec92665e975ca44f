package dev.cukesight.judge.claim;

import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One call: claims and controls go to a model, and its reply is checked before it is believed. */
final class ValidatedModelCall {
  private static final String TRY_ANOTHER =
      "name a larger multimodal model in cukesight.model; small ones judge no better than a coin.";

  /** What came of one claim. */
  sealed interface Finding {}

  record Answered(ClaimReply.Answer answer) implements Finding {}

  record Unanswered(String seen, String advice) implements Finding {}

  private final List<Finding> findings;
  private final String reply;
  private final boolean tripped;

  private ValidatedModelCall(List<Finding> findings, String reply, boolean tripped) {
    this.findings = findings;
    this.reply = reply;
    this.tripped = tripped;
  }

  static ValidatedModelCall of(
      Model model,
      List<String> claims,
      List<String> controls,
      String context,
      List<Prompt.Part> pictures) {
    try {
      return read(
          model.ask(
              ClaimPrompt.of(
                  Stream.concat(claims.stream(), controls.stream()).toList(), context, pictures)),
          claims.size(),
          controls);
    } catch (StepUndecided unanswered) {
      Problem problem = unanswered.problem();
      return new ValidatedModelCall(
          Collections.nCopies(
              claims.size(),
              new Unanswered(problem.wanted() + "\n" + problem.seen(), problem.advice())),
          "",
          false);
    }
  }

  private static ValidatedModelCall read(String text, int claims, List<String> controls) {
    ClaimReply reply = new ClaimReply(text, claims + controls.size());
    Finding unusable =
        new Unanswered(
            "the model's reply does not answer each claim once, in the form that was asked for",
            TRY_ANOTHER);

    for (int i = 0; i < controls.size(); i++) {
      if (reply.passes(claims + 1 + i)) {
        Finding voided =
            new Unanswered(
                "the model also passed a control claim that is certainly false (%s), so none of its answers count"
                    .formatted(controls.get(i)),
                TRY_ANOTHER);
        return new ValidatedModelCall(Collections.nCopies(claims, voided), text, true);
      }
    }
    // Where a stretch is lost, one claim's number may stand before another's answer.
    boolean whole =
        IntStream.rangeClosed(1, claims + controls.size()).allMatch(id -> reply.to(id).isPresent());
    return new ValidatedModelCall(
        IntStream.rangeClosed(1, claims)
            .mapToObj(
                id ->
                    reply
                        .to(id)
                        .filter(
                            answer -> whole && answer.confidence() >= 0 && answer.confidence() <= 1)
                        .<Finding>map(Answered::new)
                        .orElse(unusable))
            .toList(),
        text,
        false);
  }

  Finding on(int claim) {
    return findings.get(claim);
  }

  /** As it came; empty when there was none. */
  String reply() {
    return reply;
  }

  /** Whether the model passed a control claim. */
  boolean tripped() {
    return tripped;
  }
}
